import { DIFF_JOBS, JOB_REPORTS } from '@visual-uat/contracts';
import { createLogger } from '@visual-uat/telemetry';
import { expect, test, vi } from 'vitest';
import { InProcessBus, seal, serveJobs } from './index.ts';

const envelope = (subject, id) => ({ subject, id, correlationId: 'c', body: new Uint8Array() });

test('each job goes to one consumer, which holds no more than its slots', async () => {
  const bus = new InProcessBus(vi.fn());
  const releases = [];
  const seen = [];
  for (const id of 'abcde') await bus.publish(envelope('jobs.x', id));
  const hold = ({ id }) => new Promise((release) => seen.push(id) && releases.push(release));
  await bus.consume('jobs.x', 2, hold);
  await bus.consume('jobs.x', 1, hold);
  await vi.waitFor(() => expect(seen).toEqual(['a', 'b', 'c']));
  for (const release of releases) release();
  await vi.waitFor(() => expect(seen).toEqual(['a', 'b', 'c', 'd', 'e']));
});

test('a job that keeps failing is delivered again, and then given up aloud', async () => {
  const onDeadLetter = vi.fn();
  const bus = new InProcessBus(onDeadLetter);
  const handle = vi.fn().mockRejectedValue('no');
  await bus.consume('jobs.x', 1, handle);
  await bus.publish(envelope('jobs.x', 'a'));
  await vi.waitFor(() => expect(onDeadLetter).toHaveBeenCalledWith(envelope('jobs.x', 'a'), 'no'));
  expect(handle).toHaveBeenCalledTimes(3);
});

test('an event reaches all who listen at the time', async () => {
  const bus = new InProcessBus(vi.fn());
  const [first, second] = [vi.fn(), vi.fn()];
  const subscription = await bus.listen('events.x', first);
  await bus.listen('events.x', second);
  await bus.publish(envelope('events.x', 'a'));
  await subscription.stop();
  await bus.publish(envelope('events.x', 'b'));
  expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 2]);
});

test('a worker that throws is reported as crashed, under a derived id and the correlation id', async () => {
  const bus = new InProcessBus(vi.fn());
  const reports = [];
  await bus.consume(JOB_REPORTS.subject, 1, async ({ id, correlationId, body }) => {
    reports.push([id, correlationId, JOB_REPORTS.codec.decode(body).news.value]);
  });
  await serveJobs({
    bus,
    logger: createLogger('silent'),
    channel: DIFF_JOBS,
    concurrency: 1,
    work: () => Promise.reject(new Error('Boom')),
  });
  await bus.publish(
    seal(DIFF_JOBS, { ref: { runId: 'r', testId: 't', attempt: 1 }, checkpoints: [] }, { id: 'j', correlationId: 'c' }),
  );
  await vi.waitFor(() =>
    expect(reports).toEqual([
      ['r.t.1.STAGE_DIFF.started', 'c', {}],
      ['r.t.1.STAGE_DIFF.crashed', 'c', { message: 'Boom' }],
    ]),
  );
});
