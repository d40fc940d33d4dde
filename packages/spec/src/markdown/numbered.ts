// Puts expected results and checkpoints that are listed apart after the steps that they belong to.
import type { Content, Sentence } from '../structure/draft.ts';

export interface Numbered extends Sentence {
  /** As written. What is nested in a numbered item has that item's. */
  number?: number;
  /** It names its step in so many words. */
  after?: number;
}

const STEP_FIRST = /^[*_(]*(?:(?:after|at|in|on|for) )?step #?(\d+)[*_)]*\s*[:,.–—-]?[*_]*\s*(.+)$/i;
const STEP_LAST = /^(.+?)\s?(?:\((?:after |at )?|[:,–—-]? (?:after|at) )step #?(\d+)\)?\.?$/i;

/** `After step 2: …` and `… (step 2)`. */
export function withStepNamed(sentence: Numbered): Numbered {
  const first = STEP_FIRST.exec(sentence.text);
  const last = STEP_LAST.exec(sentence.text);
  const [text, after] = first ? [first[2], first[1]] : [last?.[1], last?.[2]];
  return text ? { ...sentence, text, after: Number(after) } : sentence;
}

/** Results go by their numbers when there is one for each step, or when they skip some. 1, 2 beside five steps is a plain list. */
export function matchNumbers(steps: Numbered[], results: Numbered[]): Numbered[] {
  const stepNumbers = new Set(steps.flatMap(({ number }) => number ?? []));
  const numbers = [...new Set(results.flatMap(({ number }) => number ?? []))];
  const skips = numbers.some((number, index) => number !== index + 1);
  const isMatched =
    numbers.length > 0 &&
    numbers.every((number) => stepNumbers.has(number)) &&
    (skips || (numbers.length === stepNumbers.size && numbers.length > 1));
  return isMatched ? results.map((result) => ({ ...result, after: result.after ?? result.number })) : results;
}

export function interleave(steps: Numbered[], results: Numbered[], { problems }: Content): Numbered[] {
  const lastOf = new Map(steps.map((step) => [step.number, step]));
  const following = new Map<Numbered | undefined, Numbered[]>();
  for (const result of results) {
    const step = result.after === undefined ? undefined : lastOf.get(result.after);
    if (result.after !== undefined && !step)
      problems.push({ line: result.line, text: result.text, reason: `There is no step ${result.after}.` });
    const list = following.get(step) ?? [];
    following.set(step, list);
    list.push({ ...result, number: step?.number, after: undefined });
  }
  return [...steps.flatMap((step) => [step, ...(following.get(step) ?? [])]), ...(following.get(undefined) ?? [])];
}
