import { Unclear } from './unclear.ts';

export interface Token {
  /** As written, without its quotes. */
  text: string;
  /** In lower case, for comparing with the grammar's words. Empty inside quotes, where nothing is grammar. */
  word: string;
  /** In quotes, backticks or bold: a name or a value, to the letter. */
  quoted: boolean;
}

/** Each opening mark, and the marks that close it. */
const QUOTES: [string, string[]][] = [
  ['**', ['**']],
  ['``', ['``']],
  ['`', ['`']],
  ['"', ['"', '”']],
  ['“', ['”', '"']],
  ['„', ['“', '”']],
  ['«', ['»']],
  ["'", ["'", '’']],
  ['‘', ['’', "'"]],
];

const CONTRACTIONS = new Map([
  ["can't", ['can', 'not']],
  ['cannot', ['can', 'not']],
  ["won't", ['will', 'not']],
  ...['should', 'must', 'is', 'are', 'do', 'does'].map((verb): [string, string[]] => [`${verb}n't`, [verb, 'not']]),
]);

const PUNCTUATION = ',;:';

export function tokenise(sentence: string): Token[] {
  const source = sentence.trim().replace(/(?<!\.)[.!]$/, '');
  const tokens: Token[] = [];
  const nextWord = /\S+/g;
  for (let found = nextWord.exec(source); found; found = nextWord.exec(source)) {
    const quote = QUOTES.find(([opening]) => found[0].startsWith(opening));
    if (!quote) {
      tokens.push(...bareTokens(found[0]));
      continue;
    }
    const [opening, closings] = quote;
    const start = found.index + opening.length;
    const end = closingIndex(source, start, closings);
    tokens.push(quotedToken(source.slice(start, end), opening));
    nextWord.lastIndex = end + opening.length;
  }
  return tokens;
}

/** A mark closes only at the end of a word, so that an apostrophe does not. */
function closingIndex(source: string, start: number, closings: string[]): number {
  for (let index = start; index < source.length; index += 1) {
    const closing = closings.find((mark) => source.startsWith(mark, index));
    if (closing && /^[\s,;:.]?$/.test(source.charAt(index + closing.length))) return index;
    if (source.startsWith('\\"', index) && closings.includes('"')) index += 1;
  }
  throw new Unclear('A quote is opened and never closed.');
}

function quotedToken(text: string, opening: string): Token {
  if (opening.startsWith('`')) return { text, word: '', quoted: true };
  if (opening !== '**') return { text: text.replaceAll('\\"', '"'), word: '', quoted: true };
  const inner = /^["“`](.*)["”`]$/.exec(text)?.[1];
  // Bold marks a name as often as it stresses a word of the grammar, so it can be read as either.
  return { text: inner ?? text, word: inner ? '' : text.toLowerCase().replace(/:$/, ''), quoted: true };
}

function bareTokens(text: string): Token[] {
  const last = text.slice(-1);
  if (text.length > 1 && PUNCTUATION.includes(last)) return [...bareTokens(text.slice(0, -1)), bare(last)];
  return CONTRACTIONS.get(text.toLowerCase().replace('’', "'"))?.map(bare) ?? [bare(text)];
}

function bare(text: string): Token {
  return { text, word: text.toLowerCase(), quoted: false };
}

export function textOf(tokens: Token[]): string {
  return tokens.map((token) => token.text).join(' ');
}

/** With the quotes back on, for messages. */
export function phraseOf(tokens: Token[]): string {
  return tokens.map((token) => (token.quoted ? `"${token.text}"` : token.text)).join(' ');
}

/** The text of a phrase that is one quoted token. */
export function quotedText(tokens: Token[]): string | undefined {
  return tokens.length === 1 && tokens[0]?.quoted ? tokens[0].text : undefined;
}

export function startsWith(tokens: Token[], words: string[], at = 0): boolean {
  return words.every((word, index) => tokens[at + index]?.word === word);
}

/** The tokens after the first of these phrases that they start with; all of them when there is none. */
export function dropLeading(tokens: Token[], phrases: string[]): Token[] {
  const words = phrases.map((phrase) => phrase.split(' ')).find((phrase) => startsWith(tokens, phrase));
  return tokens.slice(words?.length ?? 0);
}
