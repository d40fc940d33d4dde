import { RunDescription, Stage, TestState } from '@visual-uat/contracts';
import type { Selectable } from 'kysely';
import type { RunChange, RunState } from '../run-machine.ts';
import { testIdOf } from '../test-machine.ts';
import { addToOutbox } from './outbox.ts';
import type { Database, Tables } from './tables.ts';

export interface StoredRun {
  run: RunState;
  description: RunDescription;
  tests: TestState[];
}

/** What a decision may read, inside its transaction. */
export interface RunView {
  run: RunState;
  test(id: string): Promise<TestState | undefined>;
  unfinishedTests(): Promise<TestState[]>;
}

/** Does nothing when the run is there already. */
export function insertRun(db: Database, change: RunChange, description: RunDescription): Promise<void> {
  const { id, correlationId, failFast } = change.run;
  return db.transaction().execute(async (transaction) => {
    const inserted = await transaction
      .insertInto('runs')
      .values({
        id,
        correlation_id: correlationId,
        description: Buffer.from(RunDescription.encode(description).finish()),
        fail_fast: Number(failFast),
        revision: 0,
        ...progressColumns(change.run),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!inserted) return;
    for (const [position, state] of change.tests.entries()) {
      await transaction
        .insertInto('tests')
        .values({ run_id: id, id: testIdOf(state), position, ...stateColumns(state) })
        .execute();
    }
    await addToOutbox(transaction, id, 0, change.messages);
  });
}

/** Writes the states and the messages that `decide` gives in one transaction. Does nothing for an unknown run. */
export function changeRun(
  db: Database,
  id: string,
  decide: (view: RunView) => Promise<RunChange | undefined>,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    // Writing first takes the run's lock, so decisions about one run never interleave.
    const row = await transaction
      .updateTable('runs')
      .set((expression) => ({ revision: expression('revision', '+', 1) }))
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    if (!row) return;

    const tests = selectTests(transaction, id);
    const change = await decide({
      run: runOf(row),
      test: async (testId) => (await tests.where('id', '=', testId).execute()).map(stateOf)[0],
      unfinishedTests: async () =>
        (await tests.where('stage', '!=', Stage.DONE).orderBy('position').execute()).map(stateOf),
    });
    if (!change) return;

    await transaction.updateTable('runs').set(progressColumns(change.run)).where('id', '=', id).execute();
    for (const state of change.tests) {
      await transaction
        .updateTable('tests')
        .set(stateColumns(state))
        .where('run_id', '=', id)
        .where('id', '=', testIdOf(state))
        .execute();
    }
    await addToOutbox(transaction, id, row.revision, change.messages);
  });
}

export async function loadRun(db: Database, id: string): Promise<StoredRun | undefined> {
  const row = await db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const tests = (await selectTests(db, id).orderBy('position').execute()).map(stateOf);
  return { run: runOf(row), description: RunDescription.decode(new Uint8Array(row.description)), tests };
}

export async function deleteRunsExcept(db: Database, keep: string[]): Promise<void> {
  const runs = await db.selectFrom('runs').select('id').execute();
  for (const { id } of runs.filter((run) => !keep.includes(run.id))) {
    await db.deleteFrom('runs').where('id', '=', id).execute();
  }
}

const selectTests = (db: Database, runId: string) => db.selectFrom('tests').select('state').where('run_id', '=', runId);

function progressColumns(run: RunState): Pick<Tables['runs'], 'stopped' | 'open_tests'> {
  return { stopped: Number(run.stopped), open_tests: run.openTests };
}

function stateColumns(state: TestState): Pick<Tables['tests'], 'stage' | 'state'> {
  return { stage: state.stage, state: Buffer.from(TestState.encode(state).finish()) };
}

function stateOf({ state }: Pick<Tables['tests'], 'state'>): TestState {
  return TestState.decode(new Uint8Array(state));
}

function runOf(row: Selectable<Tables['runs']>): RunState {
  return {
    id: row.id,
    correlationId: row.correlation_id,
    failFast: row.fail_fast === 1,
    stopped: row.stopped === 1,
    openTests: row.open_tests,
  };
}
