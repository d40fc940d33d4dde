// A run's tests, events, secrets and uses of artifacts go with it.
import type { Database } from './tables.ts';

export async function deleteRun(db: Database, id: string): Promise<void> {
  await db.deleteFrom('runs').where('id', '=', id).execute();
}

export async function deleteRunsExcept(db: Database, keep: string[]): Promise<void> {
  const runs = await db.selectFrom('runs').select('id').execute();
  for (const { id } of runs.filter((run) => !keep.includes(run.id))) await deleteRun(db, id);
}

/** Gives how many there were. */
export async function deleteRunsEndedBefore(db: Database, time: number): Promise<number> {
  const runs = await db.selectFrom('runs').select('id').where('ended_at', '<', time).execute();
  for (const { id } of runs) await deleteRun(db, id);
  return runs.length;
}
