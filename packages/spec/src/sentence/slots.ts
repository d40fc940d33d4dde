import { type ElementQuery, formatElement, type Step } from '@visual-uat/contracts';
import { readElement, readName } from './element-phrase.ts';
import { compile, type Match, type Pattern } from './pattern.ts';
import { phraseOf, quotedText, type Token, textOf } from './tokens.ts';
import { Unclear } from './unclear.ts';

export type Instruction = NonNullable<Step['instruction']>;

/** A row of the grammar. `build` gives nothing when the row does not apply after all. */
export interface Rule {
  pattern: Pattern;
  build(slots: Slots): Instruction | undefined;
}

export function rule(notation: string, build: Rule['build']): Rule {
  return { pattern: compile(notation), build };
}

/** Reads the slots of a matched pattern. Each reader throws Unclear for a phrase that is not of its sort. */
export class Slots {
  readonly negated: boolean;

  /** `earlier` are the elements that the test has named so far. */
  constructor(
    private readonly match: Match,
    private readonly earlier: ElementQuery[],
  ) {
    this.negated = match.negated;
  }

  tokens(slot: string): Token[] {
    return this.match.slots[slot] ?? [];
  }

  element(slot = 'element'): ElementQuery {
    const tokens = this.tokens(slot);
    if (!['it', 'the same field'].includes(tokens.map((token) => token.word).join(' '))) return readElement(tokens);
    const previous = this.earlier.at(-1);
    if (!previous) throw new Unclear(`No earlier step names an element for "${textOf(tokens)}" to stand for.`);
    return previous;
  }

  wasNamedEarlier(element: ElementQuery): boolean {
    const plain = (query: ElementQuery): string => formatElement({ ...query, kind: '' }).toLowerCase();
    return this.earlier.some((earlier) => plain(earlier) === plain(element));
  }

  name(slot: string): string {
    return readName(this.tokens(slot));
  }

  /** What to type. Several bare words may only describe a value ("a valid email"), so they need quotes. */
  value(slot = 'value'): string {
    const tokens = this.tokens(slot);
    if (tokens.length === 1) return textOf(tokens);
    throw new Unclear(`Cannot tell whether this is the value itself: ${phraseOf(tokens)}\nPut the value in quotes.`);
  }

  /** What to look for. A bare word may be a state ("is correct"), so only a number can do without quotes. */
  expected(slot = 'value'): string {
    const tokens = this.tokens(slot);
    const text =
      quotedText(tokens) ?? (tokens.length === 1 && /^\W*\d/.test(textOf(tokens)) ? textOf(tokens) : undefined);
    if (text !== undefined) return text;
    throw new Unclear(`Cannot tell what to look for in: ${phraseOf(tokens)}\nPut the exact text in quotes.`);
  }

  /** Text that a page can fail to contain. */
  fragment(slot = 'value'): string {
    const text = this.expected(slot);
    if (text.trim() === '') throw new Unclear('Every page contains empty text, so this checks nothing.');
    return text;
  }

  address(slot = 'address'): string {
    const tokens = this.tokens(slot);
    const address = textOf(tokens).replace(/^<(.*)>$/, '$1');
    const isUrl = /^https?:\/\//i.test(address) && URL.canParse(address);
    const isPath = /^(\/(?![/\\])|[?#]|\.\/)|^[\w/-]+\.(html?|php|aspx?)\b/i.test(address);
    if (tokens.length === 1 && (isUrl || isPath)) return address;
    throw new Unclear(`This is no path: ${phraseOf(tokens)}\nWrite one that starts with a slash: /cart`);
  }
}
