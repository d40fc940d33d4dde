// The steps that a project writes in TypeScript. A plan holds their patterns and arguments, and never their code.
import { bestCalls } from '../named-steps/match-call.ts';
import type { ReadStep, SentenceReader, Setting } from '../sentence/reader.ts';
import { Unclear } from '../sentence/unclear.ts';
import { withValues } from './with-values.ts';

/** Undefined when no pattern fits. */
export function readCustomStep(
  reader: SentenceReader,
  patterns: string[],
  sentence: string,
  { values = {}, table, block }: Setting,
): ReadStep[] | Unclear | undefined {
  const [call, other] = bestCalls(patterns, (pattern) => pattern, sentence);
  if (!call) return undefined;
  if (other) return new Unclear(`Two custom steps fit: "${call.named}" and "${other.named}". Rename one.`);
  if (table || block)
    return new Unclear('A custom step takes its values in the sentence, and no table or block of text.');
  const given: [string, string][] = [];
  for (const [name, written] of Object.entries(call.values)) {
    const value = withValues(written, values, reader.remembered);
    if (value instanceof Unclear) return value;
    given.push([name, value]);
  }
  return [reader.passOver({ $case: 'custom', value: { name: call.named, arguments: Object.fromEntries(given) } })];
}
