import { join } from 'node:path';
import { InProcessBus, seal } from '@visual-uat/bus';
import {
  EXECUTE_JOBS,
  FailureKind,
  JOB_REPORTS,
  JobReport,
  RUN_EVENTS,
  RunRequest,
  Stage,
} from '@visual-uat/contracts';
import { createLogger } from '@visual-uat/telemetry';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../test/support/folders.ts';
import { deleteRunsExcept, openSqlite, Planner } from './index.ts';

const request = (overrides) =>
  RunRequest.create({
    runId: 'run',
    correlationId: 'correlation',
    description: { configJson: '{}' },
    tests: ['a', 'b', 'c'].map((name) => ({ specPath: `${name}.md`, plan: { name } })),
    browsers: ['chromium'],
    viewports: [{ width: 1, height: 1 }],
    ...overrides,
  });

async function startPlanner(file = join(folderWith(), 'state.db')) {
  const bus = new InProcessBus(vi.fn());
  const db = await openSqlite(file);
  const planner = new Planner({ db, bus, storage: { pathOf: ({ key }) => key }, logger: createLogger('silent') });
  const service = await planner.serve();
  onTestFinished(() => service.stop().then(() => db.destroy()));
  const [jobs, events] = [[], []];
  await bus.consume(EXECUTE_JOBS.subject, 9, async ({ body }) => void jobs.push(EXECUTE_JOBS.codec.decode(body)));
  await bus.listen(RUN_EVENTS.subject, ({ body }) => events.push(RUN_EVENTS.codec.decode(body).news.$case));
  const fail = ({ ref }) => {
    const news = { $case: 'executed', value: { currentFailure: { kind: FailureKind.APP, message: 'No' } } };
    return bus.publish(
      seal(JOB_REPORTS, JobReport.create({ ref, stage: Stage.EXECUTE, news }), { id: 'id', correlationId: 'c' }),
    );
  };
  const until = (check) => vi.waitFor(check, { timeout: 30_000 });
  return { file, db, bus, planner, jobs, events, fail, until };
}

test('a request and reports that come twice give each job and each event once', async () => {
  const { planner, jobs, events, fail, until } = await startPlanner();
  await Promise.all([planner.submit(request()), planner.submit(request())]);
  await until(() => expect(jobs).toHaveLength(3));
  expect(await planner.result('run')).toBeUndefined();
  for (const job of jobs.flatMap((one) => [one, one])) await fail(job);
  await until(() => expect(events).toContain('finished'));
  expect(events).toEqual(['accepted', 'testFinished', 'testFinished', 'testFinished', 'finished']);
  expect(await planner.result('run')).toMatchObject({ correlationId: 'correlation', summary: { total: 3, failed: 3 } });
});

test('jobs that could not be published stay in the outbox, and another planner sends them', async () => {
  const first = await startPlanner();
  vi.spyOn(first.bus, 'publish').mockRejectedValue(new Error('The bus is down'));
  await expect(first.planner.submit(request())).rejects.toThrow('The bus is down');

  const second = await startPlanner(first.file);
  await second.planner.submit(request());
  await second.until(() => expect(second.jobs.map(({ specPath }) => specPath)).toEqual(['a.md', 'b.md', 'c.md']));
});

test('fail-fast ends the other tests as errored, and tells the executors', async () => {
  const { planner, jobs, events, fail, until } = await startPlanner();
  await planner.submit(request({ failFast: true }));
  await until(() => expect(jobs).toHaveLength(3));
  await fail(jobs[1]);
  await until(() => expect(events).toContain('finished'));
  expect(events).toContain('stopped');
  const notRun = { status: 'errored', error: expect.stringContaining('--fail-fast') };
  expect((await planner.result('run')).tests).toMatchObject([notRun, { status: 'failed', error: 'No' }, notRun]);
});

test("a spec's viewports replace the run's, and a spec with a problem is errored without a job", async () => {
  const { planner } = await startPlanner();
  const viewports = [
    { width: 2, height: 2 },
    { width: 3, height: 3 },
  ];
  await planner.submit(request({ tests: [{ specPath: 'a.md', plan: { name: 'a', viewports }, problem: 'Unclear' }] }));
  expect((await planner.result('run')).tests).toMatchObject([
    { viewport: '2x2', status: 'errored', error: 'Unclear' },
    { viewport: '3x3', status: 'errored', error: 'Unclear' },
  ]);
});

test('deleting a run deletes its tests', async () => {
  const { planner, db } = await startPlanner();
  for (const runId of ['old', 'new']) await planner.submit(request({ runId }));
  await deleteRunsExcept(db, ['new']);
  expect(await db.selectFrom('tests').select('run_id').distinct().execute()).toEqual([{ run_id: 'new' }]);
});
