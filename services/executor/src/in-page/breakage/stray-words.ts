// Finds what a program printed by mistake, and tells it from prose that speaks of such things. Pure.

export interface Stray {
  token: string;
  /** What it is, for a summary. */
  meaning: string;
  /** The token itself tells one fault from another. */
  isUnique: boolean;
  /** The label or the currency sign before it. */
  lead: string;
}

export interface Setting {
  /** All the text of its paragraph, cell or button. */
  sentence: string;
  /** A button, a heading, a label or a link in a menu, which shows the app's own words and not its data. */
  isCaption: boolean;
  /** A cell or an item, which shows data. */
  isData: boolean;
}

const words = (list: string): string => `(?:${list.trim().split(/\s+/).join('|')})`;

const VALUE =
  /\[object [A-Z]\w+\]|Invalid [Dd]ate(?:Time)?\b|(?<![A-Za-z])(?:NaN|undefined)+(?:px|ms|k?[gm]|[dhsKM])?(?![A-Za-z])|\bnull\b/g;
const TEMPLATE =
  /\{\{-? ?[#/]?[\w$.]+(?: ?[|(][^{}]{0,60})? ?\}\}|[$%#]\{[A-Za-z_][\w$.]*\}|<%[=-][^%]{1,60}%>|\{%[^%]{1,60}%\}|(?<![\w/{])\{[a-z][\w.]+\}(?![/}])/;
const MISSING =
  /translation missing: ?[\w.-]+|\[missing "[^"]+" translation\]|\?\?\?[\w.]+\?\?\?|MISSING_(?:TRANSLATION|MESSAGE)\b/i;
const KEY = /^[A-Za-z][\w-]+(?:[.:][A-Za-z][\w-]*)+$/;
const SNAKE_KEY = /^(?:[a-z]+(?:_[a-z]+)+|[A-Z]+(?:_[A-Z]+)+)$/;

/** A currency sign, a label or a greeting, after which a value is filled in. */
const LEAD = /(?:\p{L}+ ?: ?)?\p{Sc} ?$|\p{L}+ ?: ?$|\b(?:hello|hi|dear|welcome(?: back)?),? $/iu;
const CODE_TALK = new RegExp(
  `\\b${words(`javascript typescript js json python functions? variables? propert(?:y|ies) arguments? parameters? arrays?
  strings? boolean evaluates? throws? behaviou?r division divided? zero floating means explained keyword
  primitive fix(?:e[sd])? bugs? instead longer terms? word concept typeof`)}\\b`,
  'i',
);
const TEMPLATE_TALK =
  /\b(use|using|insert|type|write|placeholders?|templates?|variables?|tags?|syntax|replaced?|example|e\.g)\b/i;
const BEFORE_AN_ADJECTIVE = new RegExp(
  `\\b${words('is are was were be been remains? stays? left an? the or not avoid still largely')} $`,
  'i',
);
const CAPTION_WORDS = `title subtitle heading headline label button btn cta placeholder tooltip description desc caption hint message msg`;
const CAPTION_END = new RegExp(`\\b${words(CAPTION_WORDS)}$`);
const INTERFACE_WORD = new RegExp(
  `\\b${words(`${CAPTION_WORDS} buttons labels common nav navigation menu header footer errors? messages text intro notice actions? forms? page
  pages home checkout cart auth login welcome greeting submit cancel save validation i18n`)}\\b`,
);
const AREA = new RegExp(
  `^${words('account basket billing dashboard hero orders? payment pricing products? profile search settings shipping shop')} \\w+ `,
);
const NAMESPACE = /^(nav|menu|footer|header|common|btn|buttons|labels|i18n)\./;
/** Of a file or a domain. */
const SUFFIX = new RegExp(
  `\\.${words(`(?!ok)[a-z]{2} com org net edu gov info biz app dev xyz shop store site online cloud tech blog page example test local
  internal invalid localhost html? s?css less [cm]?jsx? tsx? vue svelte json ya?ml toml xml ini conf config env lock log
  txt mdx? pdf docx? xlsx? pptx? od[tsp] csv tsv rtf png jpe?g gif svg webp avif heic ico bmp tiff? psd fig sketch mp[34] mov
  avi mkv wav webm zip tar rar dmg exe msi apk deb iso bin bak tmp php aspx? jsp java cpp sql swift dart twig erb hbs
  liquid ttf otf woff2? pem ics vcf eml ipynb properties`)}$`,
  'i',
);
const PACKAGE = /^(?:www|com|org|net|io|java|android)\./i;

const LONGEST_TERSE = 12;
const isTerse = (sentence: string): boolean => sentence.split(' ', LONGEST_TERSE + 1).length <= LONGEST_TERSE;
const isQuoted = (before: string, after: string): boolean => /["'`“‘«]$/.test(before) && /^[.,]?["'`”’»]/.test(after);

/** A quotation, a default or a type in a reference, or a part of a longer name. */
function isMention(before: string, after: string): boolean {
  const isJoined = /(?<!NaN)(?<=\w)[-_.=]$|\/dev\/$/.test(before) || /^[-_.](?!NaN|undefined)[A-Za-z]/.test(after);
  return isQuoted(before, after) || isJoined || /default( value)?:? $|\| $/i.test(before) || after.startsWith(' |');
}

function isProse(token: string, before: string, after: string, sentence: string): boolean {
  if (CODE_TALK.test(sentence) || /\bnull\b/.test(sentence) || /^ (is|means|stands)\b/.test(after)) return true;
  if (/\w (return|show|display|print|get|give)(s|n|ed|ing)? $/.test(before)) return true;
  if (/(undefined|NaN),? (and|or|vs\.?) (undefined|NaN)/.test(sentence) && new Set(sentence.match(VALUE)).size > 1)
    return true;
  if (!isTerse(sentence) && /\b(values?|fields?|numbers?)\b/.test(sentence)) return true;
  if (/\b(is|a|about) $/i.test(before) && after.startsWith('?')) return true;
  // This is also what a form says of a typing mistake.
  if (token.startsWith('Invalid'))
    return /^ (format|range|of)\b/i.test(after) || (token.endsWith('date') && before === '');
  if (token !== 'undefined') return false;
  if (BEFORE_AN_ADJECTIVE.test(before)) return !/^Your\b/.test(sentence);
  return !isTerse(sentence) && /^ \p{Ll}/u.test(after);
}

function strayValue(text: string, { sentence }: Setting): Stray | undefined {
  const offset = Math.max(0, sentence.indexOf(text));
  for (const { 0: token, index } of text.matchAll(VALUE)) {
    const [start, end] = [offset + index, offset + index + token.length];
    const [before, after] = [sentence.slice(Math.max(0, start - 40), start), sentence.slice(end, end + 40)];
    if (isMention(before, after) || (token === 'null' && /^(,| or\b| \|)/.test(after))) continue;
    const lead = LEAD.exec(before)?.[0] ?? '';
    const isAmount = /\p{Sc}/u.test(lead) || /^ ?[%\p{Sc}]/u.test(after);
    const isFilledIn = isAmount || (lead !== '' && !/^ \p{Ll}/u.test(after) && isTerse(sentence));
    if (isFilledIn || !isProse(token, before, after, sentence)) return { token, meaning: '', isUnique: false, lead };
  }
  return undefined;
}

function strayTemplate(text: string, { sentence }: Setting): Stray | undefined {
  const match = TEMPLATE.exec(text);
  if (!match) return undefined;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  if (isQuoted(before, after) || TEMPLATE_TALK.test(sentence.replace(match[0], ''))) return undefined;
  return { token: match[0], meaning: 'the unrendered template', isUnique: true, lead: '' };
}

function isKey(token: string, isAlone: boolean, { isCaption, isData }: Setting): boolean {
  const spaced = token
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[._:-]/g, ' ')
    .toLowerCase();
  if (SNAKE_KEY.test(token))
    return isAlone && !isData && CAPTION_END.test(spaced) && (isCaption || spaced.split(' ').length > 2);
  if (!KEY.test(token) || SUFFIX.test(token) || PACKAGE.test(token)) return false;
  if (isAlone && NAMESPACE.test(token)) return true;
  if (!isAlone || isData) return CAPTION_END.test(spaced) && token.includes('.');
  const [isDeep, isCompound] = [/\..+\./.test(token), /\.[a-z]+[_A-Z]/.test(token)];
  // Two plain words are as likely a user's name.
  return INTERFACE_WORD.test(spaced) || AREA.test(spaced) || (isCaption ? isDeep || isCompound : isDeep && isCompound);
}

function strayKey(text: string, setting: Setting): Stray | undefined {
  const { sentence } = setting;
  const tokens =
    isTerse(sentence) && !CODE_TALK.test(sentence.replace(/\S+\.\S+/g, '')) && !/\b(set|key|field)\s/i.test(sentence)
      ? text.split(' ')
      : [];
  const token =
    MISSING.exec(text)?.[0] ??
    tokens
      .map((each) => each.replace(/[:!,]$/, ''))
      .find((each) => isKey(each, !/\p{L}/u.test(sentence.replace(each, '')), setting));
  return token ? { token, meaning: 'the untranslated key', isUnique: true, lead: '' } : undefined;
}

/** Most text has none of the signs, and is not looked at further. */
export const maybeStray = (text: string): boolean =>
  /undefined|NaN|null|Invalid [Dd]ate|\[object |\{|<%|\w[.:_][A-Za-z]|missing/.test(text);

export function strayIn(text: string, setting: Setting): Stray | undefined {
  return strayValue(text, setting) ?? strayTemplate(text, setting) ?? strayKey(text, setting);
}
