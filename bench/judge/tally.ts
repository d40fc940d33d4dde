// Sets the product's verdicts against the labels. Pure.
import type { TestResult } from '../../packages/results/src/index.ts';
import type { Label } from './cases.ts';

export const GRADES = ['right', 'falsePasses', 'falseFailures', 'reviews', 'unmeasured'] as const;

export type Grade = (typeof GRADES)[number];

/** A case that the model did not answer whole, or that a rule decided, says nothing about the judge. */
export function gradeOf(label: Label, test: TestResult | undefined): Grade {
  const changes = test?.checkpoints.flatMap((checkpoint) => checkpoint.changes) ?? [];
  if (!test || test.error || changes.length === 0 || !changes.every(({ judgement }) => judgement?.model))
    return 'unmeasured';
  if (test.status === 'passed') return label === 'intended' ? 'right' : 'falsePasses';
  if (test.status === 'failed') return label === 'unintended' ? 'right' : 'falseFailures';
  return label === 'unclear' ? 'right' : 'reviews';
}

export function tally(grades: Grade[]): Record<string, number> {
  const counts = GRADES.map((grade) => [grade, grades.filter((each) => each === grade).length]);
  return { cases: grades.length, ...Object.fromEntries(counts) };
}
