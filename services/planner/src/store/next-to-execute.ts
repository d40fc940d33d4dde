// A test holds its locks for as long as its row says that its job is out, so no crash leaves one held or lets one go.
import { Phase, Stage } from '@visual-uat/contracts';
import { type Locks, mayStart } from '../runs/locks.ts';
import type { TestKey } from './schedule.ts';
import type { Database } from './tables.ts';

/** The first of a project's waiting tests whose locks are free. The project must be locked meanwhile. */
export async function nextToExecute(db: Database, project: string, limit: number): Promise<TestKey[]> {
  const tests = db.selectFrom('tests').where('project', '=', project).where('stage', '=', Stage.EXECUTE);
  const waiting = tests.where('phase', '=', Phase.WAITING);
  const inOrder = waiting.select(['run_id as runId', 'id as testId', 'position']).orderBy('position');
  const next = await inOrder.where('locks', '=', '').limit(limit).execute();

  // The tests that have the same locks wait in one line.
  const lines = await waiting
    .where('locks', '>', '')
    .select(({ fn }) => ['locks', fn.min('position').as('first')])
    .groupBy('locks')
    .orderBy('first')
    .execute();
  if (lines.length === 0) return next;
  const out = await tests
    .where('phase', 'in', [Phase.QUEUED, Phase.STARTED])
    .where('locks', '>', '')
    .select('locks')
    .execute();
  const read = ({ locks }: { locks: string }): Locks => JSON.parse(locks);
  const free = mayStart(
    lines.map((line) => ({ column: line.locks, locks: read(line) })),
    out.map(read),
  );
  for (const { column, locks } of free.slice(0, limit)) {
    next.push(
      ...(await inOrder
        .where('locks', '=', column)
        .limit(locks.sole.length > 0 ? 1 : limit)
        .execute()),
    );
  }
  return next.sort((a, b) => a.position - b.position).slice(0, limit);
}
