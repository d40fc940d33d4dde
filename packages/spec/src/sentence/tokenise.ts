import { bare, quoted, type Token } from './tokens.ts';
import { Unclear } from './unclear.ts';

/** Each opening mark, and the marks that close it. */
const QUOTES: [string, string[]][] = [
  ['**', ['**']],
  ['__', ['__']],
  ['``', ['``']],
  ['`', ['`']],
  ['"', ['"', '”']],
  ['“', ['”', '"']],
  ['”', ['”']],
  ['„', ['“', '”']],
  ['«', ['»']],
  ["'", ["'", '’']],
  ['‘', ['’', "'"]],
];

/** Marks that are part of a word where nothing closes them: `*.txt`, `_id`, `[`. */
const STRESSES: [string, string[]][] = [
  ['*', ['*']],
  ['_', ['_']],
  ['[', [']']],
];

const CONTRACTIONS = new Map([
  ["can't", ['can', 'not']],
  ['cannot', ['can', 'not']],
  ["won't", ['will', 'not']],
  ["i'm", ['I', 'am']],
  ...'should must is are was were do does did has have'.split(' ').map((verb) => contraction(verb, "n't", 'not')),
  ...['it', 'there', 'he', 'she', 'that'].map((subject) => contraction(subject, "'s", 'is')),
  ...['we', 'you', 'they'].map((subject) => contraction(subject, "'re", 'are')),
  ...['i', 'we', 'you', 'they'].map((subject) => contraction(subject, "'ve", 'have')),
]);

const ABBREVIATION = /^(\p{L}|e\.g|i\.e|mrs?|ms|dr|st|no|vs|etc|inc|ltd|approx)\.$/iu;

function contraction(first: string, ending: string, second: string): [string, string[]] {
  return [first + ending, [first, second]];
}

/** Bold and italics mark a name as often as they stress words of the grammar, so a sentence has a reading for each. */
export function tokenise(sentence: string, stress: 'names' | 'words' = 'names'): Token[] {
  const source = sentence.trim().replace(/(?<!\.)[.!]$/, '');
  const tokens: Token[] = [];
  const nextWord = /\S+/g;
  for (let found = nextWord.exec(source); found; found = nextWord.exec(source)) {
    const previous = tokens.at(-1);
    const bracket = found[0].startsWith('(') ? closingBracket(source, found.index) : -1;
    if (previous && bracket !== -1) {
      previous.aside = source.slice(found.index + 1, bracket);
      nextWord.lastIndex = bracket + 1;
      continue;
    }
    const marked = jsonAt(source, found.index) ?? markedAt(source, found.index);
    if (marked) {
      tokens.push(...markedTokens(marked.text, marked.opening, stress));
      nextWord.lastIndex = marked.end;
    } else tokens.push(...bareTokens(found[0]));
  }
  return tokens;
}

function closingBracket(source: string, start: number): number {
  let depth = 0;
  for (let index = start; index < source.length; index += 1) {
    if (source[index] === '(') depth += 1;
    if (source[index] === ')') depth -= 1;
    if (depth === 0) return /^[\s,;:.]?$/.test(source.charAt(index + 1)) ? index : -1;
  }
  return -1;
}

/** `{"city": "Oslo"}` is one value, with its quotes. */
function jsonAt(source: string, index: number): { text: string; opening: string; end: number } | undefined {
  if (!/^(\{\s*"|\[\s*[{"])/.test(source.slice(index))) return undefined;
  const pieces = source.slice(index).matchAll(/"(?:[^"\\]|\\.)*"|[[\]{}]/g);
  let depth = 0;
  for (const { 0: piece, index: at } of pieces) {
    depth += Number(piece === '{' || piece === '[') - Number(piece === '}' || piece === ']');
    if (depth === 0) return { text: source.slice(index, index + at + 1), opening: '`', end: index + at + 1 };
  }
  return undefined;
}

function markedAt(source: string, index: number): { text: string; opening: string; end: number } | undefined {
  const opens = ([opening]: [string, string[]]): boolean => source.startsWith(opening, index);
  const quote = QUOTES.find(opens);
  const [opening, closings] = quote ?? STRESSES.find(opens) ?? [];
  if (!opening || !closings) return undefined;
  const start = index + opening.length;
  const end = closingIndex(source, start, closings);
  if (quote && end === -1) throw new Unclear('A quote is opened and never closed.');
  const text = source.slice(start, end);
  return quote || (end !== -1 && /^\p{L}[^=]*$/u.test(text)) ? { text, opening, end: end + opening.length } : undefined;
}

/** A mark closes only at the end of a word, so that an apostrophe does not. */
function closingIndex(source: string, start: number, closings: string[]): number {
  for (let index = start; index < source.length; index += 1) {
    const closing = closings.find((mark) => source.startsWith(mark, index));
    if (closing && /^([\s,;:.]|['’]s\s|$)/.test(source.slice(index + closing.length, index + closing.length + 3))) {
      return index;
    }
    if (source.startsWith('\\"', index) && closings.includes('"')) index += 1;
  }
  return -1;
}

function markedTokens(text: string, opening: string, stress: 'names' | 'words'): Token[] {
  if (opening.startsWith('`')) return [quoted(text)];
  if (!/^[*_]/.test(opening)) return [quoted(text.replaceAll('\\"', '"'))];
  const inner = /^["“`]([^"“”`]*)["”`]$/.exec(text)?.[1];
  if (inner !== undefined) return [quoted(inner)];
  if (stress === 'words') return tokenise(text, stress);
  return [{ text, word: text.toLowerCase().replace(/:$/, ''), quoted: true }];
}

function bareTokens(text: string): Token[] {
  const last = text.slice(-1);
  const endsSentence = last === '.' && !text.endsWith('..') && !ABBREVIATION.test(text);
  if (text.length > 1 && (endsSentence || ',;:'.includes(last))) return [...bareTokens(text.slice(0, -1)), bare(last)];
  return CONTRACTIONS.get(text.toLowerCase().replace('’', "'"))?.map(bare) ?? [bare(text)];
}
