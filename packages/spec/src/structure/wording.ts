// What the form of a line tells without the grammar.
import { maskQuoted } from './quotes.ts';

const KEYWORD = /^[*_]{0,2}(given|when|then|and|but)\b[*_:]{0,3}\s/i;
const STATEMENT =
  /\b(is|are|was|were|has|have|should|must|shall|will|can|cannot|be|(dis)?appears?|shows?|shown|displays?|displayed|visible|hidden|contains?|opens|closes|loads|becomes?|says|reads|sees?|remains?|redirect(s|ed))\b/i;
const CHECKING = /^(verify|check|assert|ensure|confirm|expect|validate|make sure|observe)\b/i;
const HANDS_ON = /^((the )?(user|tester) |i )?((double|right)[- ])?(click|tap|type|press(es)?|hover|tick)s?\s/i;

/** Given, When, Then, And or But, in lower case. */
export function keywordOf(text: string): string | undefined {
  return KEYWORD.exec(text)?.[1]?.toLowerCase();
}

export function withoutKeyword(text: string): string {
  return text.replace(KEYWORD, '').trim();
}

/** It says how things are, rather than what to do or what something is called. */
export function isStatement(text: string): boolean {
  return STATEMENT.test(maskQuoted(text)) || asksToCheck(text);
}

export function asksToCheck(text: string): boolean {
  return CHECKING.test(text);
}

/** Nobody sums up a test, or heads a group of steps, with these verbs. */
export function isHandsOn(text: string): boolean {
  return HANDS_ON.test(withoutKeyword(text));
}

/** What fills a cell or a section that has nothing to say. */
export function isBlank(text: string): boolean {
  return /^[*_(]*([-–—]*|n\/?a|none|nil|not applicable)[*_).]*$/i.test(text.trim());
}
