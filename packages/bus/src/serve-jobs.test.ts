import { DIFF_JOBS, DiffJob, JOB_REPORTS } from '@visual-uat/contracts';
import { createLogger, Metrics } from '@visual-uat/telemetry';
import { expect, test, vi } from 'vitest';
import { InProcessBus, seal, serveJobs, TransientError } from './index.ts';

const DIFFED = { $case: 'diffed', value: { differences: [] } };
const until = (check) => vi.waitFor(check, { timeout: 30_000 });

async function startWorker(work, bus = new InProcessBus(vi.fn())) {
  const reports = [];
  await bus.consume(JOB_REPORTS.subject, 1, async ({ id, correlationId, body }) => {
    reports.push([id, correlationId, JOB_REPORTS.codec.decode(body).news]);
  });
  const telemetry = { logger: createLogger('silent'), metrics: new Metrics() };
  await serveJobs({ ...telemetry, bus, storage: { ping: async () => {} }, channel: DIFF_JOBS, concurrency: 3, work });
  const send = (testId, alone) => {
    const job = DiffJob.create({ ref: { runId: 'r', testId, attempt: 1, alone } });
    return bus.publish(seal(DIFF_JOBS, job, { id: testId, correlationId: 'c' }));
  };
  return { reports, send };
}

test.each([
  [Error, false],
  [TransientError, true],
])('a worker that throws %o is reported as crashed, under a derived id', async (Kind, transient) => {
  const { reports, send } = await startWorker(() => Promise.reject(new Kind('Boom')));
  await send('t');
  await until(() =>
    expect(reports).toEqual([
      ['r.t.1.STAGE_DIFF.started', 'c', { $case: 'started', value: {} }],
      ['r.t.1.STAGE_DIFF.outcome', 'c', { $case: 'crashed', value: { message: 'Boom', transient } }],
    ]),
  );
});

test('a job that is delivered again is not worked on, but reported as interrupted', async () => {
  const [bus, work] = [new InProcessBus(vi.fn()), vi.fn()];
  const consume = bus.consume.bind(bus);
  bus.consume = (subject, slots, handle) => consume(subject, slots, (envelope) => handle(envelope, 2));
  const { reports, send } = await startWorker(work, bus);
  await send('t');
  await until(() =>
    expect(reports).toMatchObject([
      ['r.t.1.STAGE_DIFF.outcome', 'c', { $case: 'interrupted', value: { handedBack: false } }],
    ]),
  );
  expect(work).not.toHaveBeenCalled();
});

test('a job that must run alone has no other beside it', async () => {
  const log = [];
  const { send } = await startWorker(async ({ ref }) => {
    log.push(`${ref.testId} begins`);
    await new Promise((resolve) => setTimeout(resolve, 20));
    log.push(`${ref.testId} ends`);
    return DIFFED;
  });
  await Promise.all([send('a'), send('alone', true), send('b')]);
  await until(() => expect(log).toEqual(['a', 'alone', 'b'].flatMap((id) => [`${id} begins`, `${id} ends`])));
});
