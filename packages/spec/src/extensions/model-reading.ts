// A model's sentences -> steps. A new answer in the executor and a stored one in planning both come through here.
import type { ModelReading, Step, TestPlan, Unread } from '@visual-uat/contracts';
import { withRunTimeNames } from '../sentence/placeholders.ts';
import { type ReadStep, SentenceReader } from '../sentence/reader.ts';
import { Unclear } from '../sentence/unclear.ts';
import { faultOfReading } from './vet-reading.ts';
import { claimOf, VISUAL_CHECK } from './visual-check.ts';
import { withValues } from './with-values.ts';

export const MOST_SENTENCES_IN_READING = 12;

export type ModelStep = ReadStep & Pick<Step, 'readByModel'>;

/** The reading of a sentence that a model must judge as it is written. */
export const asVisualCheck = (sentence: string): string[] => [`${VISUAL_CHECK} ${sentence}`];

/** `variables` are those of the unread step. A text says what is wrong with the reading, to follow "it". */
export function stepsOfReading(unread: Unread, variables: string[], readAs: string[]): ModelStep[] | string {
  if (readAs.length === 0) return 'has no steps';
  if (readAs.length > MOST_SENTENCES_IN_READING) return `has over ${MOST_SENTENCES_IN_READING} steps`;
  const { sentence, values, testData } = unread;
  const reader = new SentenceReader(testData);
  reader.passOver({ $case: 'unread', value: unread }, variables);
  const isVisual = readAs.join() === asVisualCheck(sentence).join();
  const steps: ReadStep[] = [];
  for (const each of readAs) {
    const read = (isVisual && readVisualCheck(reader, each, values)) || reader.read(each, { values });
    if (read instanceof Unclear) return `has a step that is not understood either: ${each}`;
    steps.push(...read);
  }
  const named = readAs.map((each) => withRunTimeNames(each, variables));
  return faultOfReading(unread, named, steps) ?? steps.map((step) => ({ ...step, readByModel: { sentence, readAs } }));
}

/** Undefined for a sentence of another kind. */
export function readVisualCheck(
  reader: SentenceReader,
  sentence: string,
  values: Record<string, string>,
): ReadStep[] | Unclear | undefined {
  const written = claimOf(sentence);
  const claim = typeof written === 'string' ? withValues(written, values, reader.remembered) : written;
  return typeof claim === 'string' ? [reader.passOver({ $case: 'expectLook', value: { claim } })] : claim;
}

export function readingsIn(plans: Pick<TestPlan, 'steps'>[]): ModelReading[] {
  return plans.flatMap(({ steps }) => steps.flatMap(({ readByModel }) => readByModel ?? []));
}
