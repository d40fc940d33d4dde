// The words by which a description and a page's markup may mean the same thing. Pure.

const SYNONYMS = [
  'close x times xmark cross dismiss',
  'delete remove destroy trash bin trashcan',
  'edit pencil pen',
  'settings gear cog preferences',
  'search magnifier magnifying find query',
  'hamburger burger bars toggler menu',
  'more kebab ellipsis dots overflow meatball',
  'notification bell',
  'cart basket trolley bag',
  'profile avatar account user',
  'add plus',
  'mail email envelope',
  'favorite favourite star',
  'like heart',
  'previous prev',
  'next forward',
  'refresh reload',
  'help question about',
  'tick check checkmark',
  'warning triangle exclamation',
  'info information',
  'home house',
  'logo brand',
  'count counter badge',
  'phone tel telephone mobile',
  'zip postcode postal zipcode',
  'quantity qty',
  'password passwd pwd',
  'username userid login',
  'arrow chevron caret',
  'image img picture photo',
  'date datepicker calendar',
].map((group) => group.split(' ').map(stem));

/** An × removes a row as well as it closes a dialog, but what closes does not remove. */
const ALSO_CALLED = new Map([['x', ['delete', 'remove', 'destroy', 'clear'].map(stem)]]);

const GLYPHS: [RegExp, string][] = [
  [/[×✕✖✗╳⨯❌]/u, 'x'],
  [/[☰≡]/u, 'hamburger'],
  [/[⋮⋯…]/u, 'more'],
  [/[✎✏🖉]/u, 'edit'],
  [/🗑/u, 'delete'],
  [/⚙/u, 'settings'],
  [/[🔍🔎]/u, 'search'],
  [/🔔/u, 'bell'],
  [/🛒/u, 'cart'],
  [/[★☆⭐]/u, 'star'],
  [/[♥♡❤]/u, 'heart'],
  [/^\s*[+＋➕]\s*$/u, 'plus'],
  [/^\s*[-−–➖]\s*$/u, 'minus'],
  [/[✓✔☑✅]/u, 'tick'],
  [/^\s*[»«]\s*$/u, 'double'],
  [/^\s*\?\s*$/u, 'question'],
  [/^\s*[›»>→❯]\s*$/u, 'next arrow right'],
  [/^\s*[‹«<←❮]\s*$/u, 'previous arrow left'],
];

const PADDING = new Set('a an the my your little small tiny big large main of glass can three'.split(' '));

/** Labels that say the same. */
const SAME_LABELS = [
  ['login', 'signin', 'logon'],
  ['logout', 'signout', 'logoff'],
  ['signup', 'register'],
];

function stem(word: string): string {
  if (word.length < 4 || /(ss|us|is)$/.test(word)) return word;
  return word.replace(/ies$/, 'y').replace(/(?<=[sx]|[cs]h)es$|s$/, '');
}

/** `todoItems`, `todo-items`, `Todo items` -> todo, item */
export function wordsOf(text: string): string[] {
  const spoken = GLYPHS.filter(([glyph]) => glyph.test(text)).map(([, words]) => words);
  const spaced = [text, ...spoken].join(' ').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return (
    spaced
      .toLowerCase()
      .replace(/\be-mail/g, 'email')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map(stem);
}

/** The words of a description that tell something. */
export function tellingWords(description: string): string[] {
  return wordsOf(
    description.replace(/\b3[ -]dot/, 'dot').replace(/\b(question|check|tick|plus|minus) (mark|sign)\b/, '$1'),
  ).filter((word) => !PADDING.has(word));
}

/** 0 for the same word; 1 for a synonym, or the end of a compound such as `jsoneditor`; else undefined. */
export function distanceOfWords(said: string, found: string): number | undefined {
  if (said === found) return 0;
  const isSynonym = SYNONYMS.some((group) => group.includes(said) && group.includes(found));
  const isCompound = said.length >= 5 && found.length >= said.length + 4 && found.endsWith(said);
  return isSynonym || isCompound || ALSO_CALLED.get(said)?.includes(found) ? 1 : undefined;
}

/** How far the evidence is from bearing out every word. Undefined when a word has none. */
export function distanceFromEvidence(said: string[], evidence: string[]): number | undefined {
  if (said.length === 0) return undefined;
  const joined = evidence.flatMap((word, index) => [word, word + (evidence[index + 1] ?? '')]);
  if (joined.includes(said.join(''))) return 0;
  const distances = said.map((word) => Math.min(...evidence.map((found) => distanceOfWords(word, found) ?? Infinity)));
  const sum = distances.reduce((total, distance) => total + distance, 0);
  return Number.isFinite(sum) ? sum : undefined;
}

/** "Log out", "Logout" and "Sign out". */
export function saysTheSame(one: string, other: string): boolean {
  const [a = '', b = ''] = [one, other].map((text) => text.toLowerCase().replace(/[\s-]/g, ''));
  return a === b || SAME_LABELS.some((group) => group.includes(a) && group.includes(b));
}
