import { Checkpoint, LIMITS, type Step, type TestPlan } from '@visual-uat/contracts';
import type { Problem } from './problem.ts';
import { SentenceReader } from './sentence/reader.ts';
import { Unclear } from './sentence/unclear.ts';
import { straySteps } from './stray-steps.ts';
import { readStructure, type Sentence } from './structure/read-structure.ts';

/** How one sentence was read. It has no steps when it has a problem. */
export interface Reading extends Sentence {
  steps: Step[];
}

export interface PlannedSpec {
  /** Without steps when there are problems: half a test is never run. */
  plan: TestPlan;
  readings: Reading[];
  problems: Problem[];
}

const FINAL = 'final';

/** `fileName` names the test when the spec has no title. */
export function planSpec(source: string, fileName: string): PlannedSpec {
  const structure = readStructure(source);
  const { title, prose, sentences, viewports, ignore, ignoreAreas, repeatable, problems } = structure;
  const tooMany = { line: 1, text: '', reason: `A test has ${LIMITS.stepsInTest} steps at most. Split this one.` };
  const readings = sentences.length > LIMITS.stepsInTest ? [] : readAll(sentences, problems);
  const steps = readings.flatMap((reading) => reading.steps);

  if (Math.max(sentences.length, steps.length) > LIMITS.stepsInTest) problems.push(tooMany);
  else problems.push(...straySteps(structure));
  if (problems.length === 0) problems.push(...faultyOpening(steps));
  const last = steps.at(-1);
  if (last && last.instruction?.$case !== 'checkpoint') {
    steps.push({
      line: last.line,
      variables: [],
      text: `Checkpoint: ${FINAL}`,
      instruction: { $case: 'checkpoint', value: Checkpoint.create({ name: FINAL }) },
    });
  }
  problems.push(...nameCheckpoints(steps));
  problems.sort((a, b) => a.line - b.line);

  const intent = prose.map(({ text }) => text).join('\n');
  return {
    plan: {
      name: title ?? fileName,
      intent,
      viewports,
      ignore,
      ignoreAreas,
      repeatable,
      needs: structure.needs,
      steps: problems.length === 0 ? steps : [],
    },
    readings,
    problems,
  };
}

function readAll(sentences: Sentence[], problems: Problem[]): Reading[] {
  const reader = new SentenceReader();
  return sentences.map((sentence) => {
    const steps = reader.read(sentence.text);
    if (steps instanceof Unclear) {
      problems.push({ ...sentence, reason: steps.message });
      return { ...sentence, steps: [] };
    }
    return { ...sentence, steps: steps.map((step) => ({ ...sentence, ...step })) };
  });
}

/** Two blank tabs are equal, so a test that never opens a page would pass. */
function faultyOpening([first]: Step[]): Problem[] {
  if (first?.instruction?.$case === 'goTo') return [];
  const reason = `${first ? 'No page is open yet.' : 'The spec has no steps.'} Start with one such as: 1. Go to /`;
  return [{ line: first?.line ?? 1, text: first?.text ?? '', reason }];
}

/** Numbers the unnamed checkpoints, and finds names that are used twice. */
function nameCheckpoints(steps: Step[]): Problem[] {
  const lines = new Map<string, number>();
  return steps.flatMap(({ line, text, instruction }) => {
    if (instruction?.$case !== 'checkpoint') return [];
    instruction.value.name ||= `checkpoint-${lines.size + 1}`;
    // Some file systems ignore letter case.
    const key = instruction.value.name.normalize().toLowerCase();
    const earlier = lines.get(key);
    lines.set(key, earlier ?? line);
    if (earlier === undefined) return [];
    const why = key === FINAL ? ` (a test that does not end with a checkpoint gets one named "${FINAL}")` : '';
    const reason = `Line ${earlier} already has a checkpoint named "${instruction.value.name}"${why}. Rename one.`;
    return [{ line, text, reason }];
  });
}
