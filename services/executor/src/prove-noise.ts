// Where the sides differ, each is captured again, so that the differ can see what a side does not even share with itself.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Capture, type CheckpointCaptures, imagesDiffer, newDefects, type Step } from '@visual-uat/contracts';
import type { Walk } from './run-side.ts';
import type { Session } from './session/session.ts';
import type { Run, Stage } from './stage.ts';

/** Long enough for a clock that shows seconds to tick. */
const WATCH_MS = 1200;
/** Base may have come out the same twice by chance. It gets this many more runs to vary as current did. */
const MOST_FURTHER_BASE_RUNS = 4;

export const isDisputed = (checkpoint: CheckpointCaptures): boolean =>
  imagesDiffer(checkpoint) || newDefects(checkpoint).length > 0;

export const checkpointsOf = (
  base: Pick<Run, 'captures'> | undefined,
  current: Pick<Run, 'captures'>,
): CheckpointCaptures[] =>
  [...current.captures].map(([name, captures]) => ({ name, base: base?.captures.get(name) ?? [], current: captures }));

/** Adds to both runs' captures. */
export async function proveNoise(stage: Stage, base: Run, current: Run): Promise<void> {
  const disputed = (): CheckpointCaptures[] => checkpointsOf(base, current).filter(isDisputed);
  const names = disputed().map(({ name }) => name);
  const safe = names.filter((name) => [base, current].every((run) => mayRepeat(stage, run, name)));
  const unsafe = names.filter((name) => !safe.includes(name));
  await onBoth(base, current, async (run) => {
    await lookAgain(stage, run, unsafe);
    await stage.close(run.session);
    await repeat(stage, run, safe);
  });
  for (let round = 0; round < MOST_FURTHER_BASE_RUNS; round += 1) {
    const onCurrentAlone = disputed().filter(
      (each) => safe.includes(each.name) && varies(each.current) && !varies(each.base),
    );
    await repeat(
      stage,
      base,
      onCurrentAlone.map(({ name }) => name),
    );
  }
}

/** Whether a run's page is still of use when it has ended: its last checkpoint can be seen again in no other way. */
export function mustStayOpen(stage: Stage, run: Run): boolean {
  const last = lastCheckpointOf(run.course.steps);
  return !run.failure && last !== undefined && !mayRepeat(stage, run, last);
}

const mayRepeat = ({ job }: Stage, run: Run, name: string): boolean =>
  job.plan?.repeatable ?? run.beforeWriting.has(name);

const varies = (captures: Capture[]): boolean =>
  captures.some(({ image, later }) => !later && image?.key !== captures[0]?.image?.key);

/** Neither is left running when the other fails. */
async function onBoth(base: Run, current: Run, work: (run: Run) => Promise<void>): Promise<void> {
  const both = [work(base), work(current)];
  await Promise.allSettled(both);
  await Promise.all(both);
}

/** A step that fails this time takes nothing back: the run only yields fewer captures. */
async function repeat(stage: Stage, run: Run, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const { course } = run;
  const memory = course.memory.side === 'base' ? { ...course.memory, sightings: new Map() } : course.memory;
  const hookFor = (session: Session): Walk['atCheckpoint'] => {
    const waiting = new Set(names);
    let isLate = false;
    return async (name, captures) => {
      if (waiting.delete(name)) {
        keep(run, name, captures, isLate);
        isLate = (await watch(stage, session, run, name)) || isLate;
      }
      return waiting.size > 0;
    };
  };
  const { session } = await stage.run({ ...course, memory, recordsAnswers: false }, hookFor);
  await stage.close(session);
}

/** After a write, nothing is done again but a last `Go to`, which only reads. */
async function lookAgain(stage: Stage, run: Run, names: string[]): Promise<void> {
  const { session, course } = run;
  const name = lastCheckpointOf(course.steps);
  if (name === undefined || !names.includes(name) || !stage.isOpen(session) || run.failure) return;
  await watch(stage, session, run, name);
  const start = course.steps.findLastIndex(
    ({ instruction }) => !/^(expect|checkpoint|wait)/.test(instruction?.$case ?? ''),
  );
  if (course.steps[start]?.instruction?.$case !== 'goTo' || stage.job.plan?.repeatable === false) return;
  const { captures } = await stage.walk(session, course.steps.slice(start));
  // A notice that is shown once is gone now, and that must not excuse a current that never had it.
  keep(run, name, captures.get(name) ?? [], true);
}

/** Gives whether the page was alive, and so was left to run on. */
async function watch(stage: Stage, session: Session, run: Run, name: string): Promise<boolean> {
  if (!(await session.isAlive().catch(() => false))) return false;
  await sleep(WATCH_MS, undefined, { signal: stage.signal });
  const checkpoint = run.course.steps.filter((step) => lastCheckpointOf([step]) === name);
  keep(run, name, (await stage.walk(session, checkpoint)).captures.get(name) ?? [], true);
  return true;
}

/** Only what shows something new. */
function keep(run: Run, name: string, captures: Capture[], isLate: boolean): void {
  const kept = run.captures.get(name) ?? [];
  for (const capture of captures) {
    const later = capture.later || isLate;
    const isKnown = kept.some(
      (old) =>
        old.image?.key === capture.image?.key &&
        (later || !old.later) &&
        isDeepStrictEqual(old.defects, capture.defects),
    );
    if (!isKnown) kept.push({ ...capture, later });
  }
}

function lastCheckpointOf(steps: Step[]): string | undefined {
  const instruction = steps.at(-1)?.instruction;
  return instruction?.$case === 'checkpoint' ? instruction.value.name : undefined;
}
