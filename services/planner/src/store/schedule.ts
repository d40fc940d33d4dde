// Which tests are next, and which are due.
import { Phase, Stage, type TestState } from '@visual-uat/contracts';
import { nextToExecute } from './next-to-execute.ts';
import { withProjectLocked } from './project-lock.ts';
import { stateOf } from './rows.ts';
import type { Database } from './tables.ts';

export interface TestKey {
  runId: string;
  testId: string;
}

/** A project's jobs. */
export interface Line {
  /** Counts no further than `limit`. */
  count(stage: Stage, phase: Phase, limit: number): Promise<number>;
  /** By place in their run, so that the first test of a new run goes before the thousandth of an older one. */
  next(stage: Stage, count: number): Promise<TestKey[]>;
}

/** Works on a project's line in one transaction, which no other planner's overlaps. */
export function withLine<Result>(
  db: Database,
  project: string,
  work: (line: Line, transaction: Database) => Promise<Result>,
): Promise<Result> {
  return withProjectLocked(db, project, (transaction) => {
    const first = (stage: Stage, phase: Phase, limit: number): Promise<TestKey[]> =>
      transaction
        .selectFrom('tests')
        .select(['run_id as runId', 'id as testId'])
        .where('project', '=', project)
        .where('stage', '=', stage)
        .where('phase', '=', phase)
        .orderBy('position')
        .limit(limit)
        .execute();
    const count = async (stage: Stage, phase: Phase, limit: number): Promise<number> =>
      (await first(stage, phase, limit)).length;
    const next = (stage: Stage, limit: number): Promise<TestKey[]> =>
      stage === Stage.EXECUTE ? nextToExecute(transaction, project, limit) : first(stage, Phase.WAITING, limit);
    return work({ count, next }, transaction);
  });
}

export async function dueTests(db: Database, phase: Phase, now: number, limit: number): Promise<TestState[]> {
  const rows = await db
    .selectFrom('tests')
    .select('state')
    .where('phase', '=', phase)
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(limit)
    .execute();
  return rows.map(stateOf);
}

/** Does nothing when the test has left `phase` meanwhile. */
export async function postpone(db: Database, { runId, testId }: TestKey, phase: Phase, until: number): Promise<void> {
  await db
    .updateTable('tests')
    .set({ due_at: until })
    .where('run_id', '=', runId)
    .where('id', '=', testId)
    .where('phase', '=', phase)
    .execute();
}
