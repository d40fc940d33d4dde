import type { ElementQuery } from '@visual-uat/contracts';
import type { Discourse } from './discourse.ts';
import type { Instruction } from './instructions.ts';
import { compile, type Match, type Pattern } from './pattern.ts';
import { readName } from './phrases/bare-words.ts';
import { readElement, readPlace } from './phrases/element-phrase.ts';
import { splitList } from './phrases/lists.ts';
import { readAddress, readExpected, readValue } from './phrases/values.ts';
import { dropLeading, type Token, wordsOf } from './tokens.ts';
import { Unclear } from './unclear.ts';

/** A row of the grammar. `build` gives nothing when the row does not apply after all. */
export interface Rule {
  pattern: Pattern;
  build(slots: Slots): Instruction | Instruction[] | undefined;
}

export function rule(notation: string, build: Rule['build']): Rule {
  return { pattern: compile(notation), build };
}

/** Reads the slots of a matched pattern. Each reader throws Unclear for a phrase that is not of its sort. */
export class Slots {
  readonly negated: boolean;

  constructor(
    private readonly match: Match,
    readonly discourse: Discourse,
  ) {
    this.negated = match.negated;
  }

  tokens(slot: string): Token[] {
    return this.match.slots[slot] ?? [];
  }

  has(slot: string): boolean {
    return this.tokens(slot).length > 0;
  }

  words(slot: string): string {
    return wordsOf(this.tokens(slot));
  }

  /** What an action works on. */
  target(slot = 'element'): ElementQuery {
    return this.inScope(readElement(this.tokens(slot), this.discourse, true));
  }

  targets(slot = 'element'): ElementQuery[] {
    return this.list(slot).map((tokens) => this.inScope(readElement(tokens, this.discourse, true)));
  }

  /** What a check is about. */
  element(slot = 'element'): ElementQuery {
    return this.inScope(readElement(this.tokens(slot), this.discourse));
  }

  elements(slot = 'element'): ElementQuery[] {
    return this.list(slot).map((tokens) => this.inScope(readElement(tokens, this.discourse)));
  }

  /** Undefined for the page. */
  place(slot = 'place'): ElementQuery | undefined {
    return this.has(slot) ? readPlace(this.tokens(slot), this.discourse) : this.discourse.scope;
  }

  list(slot: string): Token[][] {
    return this.discourse.allowsAnd ? [this.tokens(slot)] : splitList(this.tokens(slot));
  }

  name(slot: string): string {
    const tokens = this.tokens(slot);
    return readName(tokens.length > 1 ? dropLeading(tokens, ['the']) : tokens, this.discourse.allowsAnd);
  }

  value(slot = 'value'): string {
    return readValue(this.tokens(slot), this.discourse);
  }

  expected(slot = 'value'): string {
    return readExpected(
      this.tokens(slot),
      this.discourse,
      /\b(status|state|label|badge|colou?r|theme|mode)\b/.test(this.words('element')),
    );
  }

  /** Text that a page can fail to contain. */
  fragment(slot = 'value'): string {
    const text = this.expected(slot);
    if (text.trim() === '') throw new Unclear('Every page contains empty text, so this checks nothing.');
    return text;
  }

  address(slot = 'address'): string {
    return readAddress(this.tokens(slot));
  }

  inScope(element: ElementQuery): ElementQuery {
    const { scope } = this.discourse;
    return scope && !element.within ? { ...element, within: scope } : element;
  }
}
