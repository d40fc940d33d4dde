import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '@visual-uat/telemetry';
import { describe, expect, test, vi } from 'vitest';
import { clusterServer } from '../../../test/support/cluster-servers.ts';
import { folderWith } from '../../../test/support/folders.ts';
import { FileSystemStorage } from '../../artifacts/src/index.ts';
import { connectJetStream, InProcessBus } from './index.ts';

const SHORT_LEASE_MS = 3000;
const overflow = new FileSystemStorage(folderWith(), 'store');

const until = (check) => vi.waitFor(check, { timeout: 60_000 });
const idsIn = (handle) => handle.mock.calls.map(([{ id }]) => id);

async function openJetStream(options) {
  const { NATS_URL: urls } = await clusterServer('nats');
  return connectJetStream({ urls, replicas: 1, leaseMs: 60_000, overflow, logger: createLogger('silent'), ...options });
}

/** A bus with a queue and a broadcast of the test's own. `hold` is a handler that keeps its jobs until `release`. */
async function setUp(open, { onTestFinished }, options) {
  const onDeadLetter = vi.fn();
  const bus = await open({ onDeadLetter, ...options });
  const [queue, broadcast] = [`jobs.${randomUUID()}`, `events.${randomUUID()}`];
  const subscriptions = [];
  const kept = (subscription) => subscriptions.push(subscription) && subscription;
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  onTestFinished(async () => {
    release();
    await Promise.all(subscriptions.map((subscription) => subscription.stop()));
    await bus.close?.();
  });
  return {
    bus,
    queue,
    broadcast,
    onDeadLetter,
    release,
    hold: () => vi.fn(() => released),
    send: (id, subject = queue, body = new Uint8Array()) => bus.publish({ subject, id, correlationId: 'c', body }),
    consume: (slots, handle) => bus.consume(queue, slots, handle).then(kept),
    listen: (handle) => bus.listen(broadcast, handle).then(kept),
    done: (id) => until(async () => expect(await bus.holds(queue, id)).toBe(false)),
  };
}

describe.concurrent.each([
  ['in process', ({ onDeadLetter }) => new InProcessBus(onDeadLetter)],
  ['JetStream', openJetStream],
])('the bus, %s', (_, open) => {
  test.for([
    ['an empty job', 0],
    ['a small job', 100],
    ['a job of over 1 MiB', 3 * 1024 ** 2],
  ])('%s waits for a consumer, arrives whole, and is held until it is done', async ([, size], context) => {
    const { bus, queue, send, consume, hold, release, done } = await setUp(open, context);
    const [id, body, handle] = ['run.a b*>.1', randomBytes(size), hold()];
    await bus.ping();
    expect(await bus.holds(queue, id)).toBe(false);
    await send(id, queue, body);
    expect([await bus.holds(queue, id), await bus.holds(queue, 'other')]).toEqual([true, false]);
    await consume(1, handle);
    await until(() => expect(handle).toHaveBeenCalled());
    const [[{ body: received, ...heading }, delivery]] = handle.mock.calls;
    expect([heading, delivery, body.equals(received)]).toEqual([{ subject: queue, id, correlationId: 'c' }, 1, true]);
    expect(await bus.holds(queue, id)).toBe(true);
    release();
    await done(id);
  });

  test('each job goes to one consumer, which takes no more than it has free slots', async (context) => {
    const { send, consume, hold, release, done } = await setUp(open, context);
    const [first, second] = [hold(), hold()];
    for (const id of 'abcde') await send(id);
    await consume(2, first);
    await until(() => expect(idsIn(first)).toEqual(['a', 'b']));
    // Had the first fetched ahead, this one would not get the next in line.
    await consume(1, second);
    await until(() => expect(idsIn(second)).toEqual(['c']));
    expect(idsIn(first)).toEqual(['a', 'b']);
    release();
    for (const id of 'abcde') await done(id);
    expect([...idsIn(first), ...idsIn(second)].sort()).toEqual([...'abcde']);
  });

  test('a job that outlasts its lease stays with its consumer', async (context) => {
    const { send, consume, hold, release, done } = await setUp(open, context, { leaseMs: SHORT_LEASE_MS });
    const handle = hold();
    await consume(2, handle);
    await send('slow');
    await until(() => expect(handle).toHaveBeenCalled());
    await sleep(SHORT_LEASE_MS * 1.6);
    release();
    await done('slow');
    expect(idsIn(handle)).toEqual(['slow']);
  });

  test('a job that is published again while it is held is delivered once', async (context) => {
    const { send, consume, hold } = await setUp(open, context);
    const handle = hold();
    for (const id of 'aa') await send(id);
    await consume(9, handle);
    await until(() => expect(handle).toHaveBeenCalled());
    for (const id of 'ab') await send(id);
    await until(() => expect(idsIn(handle)).toContain('b'));
    expect(idsIn(handle)).toEqual(['a', 'b']);
  });

  test('a job that fails once is delivered again, and is no dead letter', async (context) => {
    const { send, consume, done, onDeadLetter } = await setUp(open, context);
    const handle = vi.fn().mockRejectedValueOnce('no');
    await consume(1, handle);
    await send('a');
    await done('a');
    expect([idsIn(handle), onDeadLetter.mock.calls]).toEqual([['a', 'a'], []]);
  });

  test('a job that keeps failing is given up aloud after three deliveries', async (context) => {
    const { queue, send, consume, done, onDeadLetter } = await setUp(open, context);
    const handle = vi.fn().mockRejectedValue('no');
    await consume(1, handle);
    await send('a');
    await done('a');
    expect(handle.mock.calls.map(([, delivery]) => delivery)).toEqual([1, 2, 3]);
    expect(onDeadLetter.mock.calls).toMatchObject([[{ subject: queue, id: 'a', correlationId: 'c' }, 'no']]);
  });

  test('an event reaches all who listen at the time', async (context) => {
    const { broadcast, send, listen } = await setUp(open, context);
    const [first, second] = [vi.fn(), vi.fn()];
    await send('early', broadcast);
    const subscription = await listen(first);
    await listen(second);
    await send('a', broadcast);
    await until(() => expect(first).toHaveBeenCalled());
    await subscription.stop();
    await send('b', broadcast);
    await until(() => expect(idsIn(second)).toEqual(['a', 'b']));
    expect(idsIn(first)).toEqual(['a']);
  });

  test('a consumer that stops finishes what it has, and leaves the rest to others', async (context) => {
    const { send, consume, hold, release, done } = await setUp(open, context);
    const [leaving, staying, stopped] = [hold(), vi.fn(), vi.fn()];
    const subscription = await consume(1, leaving);
    for (const id of 'abc') await send(id);
    await until(() => expect(leaving).toHaveBeenCalled());
    const stopping = subscription.stop().then(stopped);
    await sleep(100);
    expect(stopped).not.toHaveBeenCalled();
    release();
    await stopping;
    await consume(1, staying);
    for (const id of 'abc') await done(id);
    expect([idsIn(leaving), idsIn(staying)]).toEqual([['a'], ['b', 'c']]);
  });
});

describe.concurrent('JetStream alone', () => {
  test('the job of a consumer that goes silent passes to another, as its second delivery', async (context) => {
    const { queue, send, consume, hold, release } = await setUp(openJetStream, context, { leaseMs: SHORT_LEASE_MS });
    const silent = await openJetStream({ leaseMs: SHORT_LEASE_MS, onDeadLetter: vi.fn() });
    const [first, second] = [hold(), vi.fn()];
    const subscription = await silent.consume(queue, 1, first);
    await send('a');
    await until(() => expect(first).toHaveBeenCalled());
    await silent.close();
    await consume(1, second);
    await until(() => expect(second.mock.calls).toMatchObject([[{ id: 'a' }, 2]]));
    release();
    await subscription.stop();
  });

  test('a wrong password is refused, and the error does not repeat it', async () => {
    const url = new URL((await clusterServer('nats')).NATS_URL);
    url.password = 'not-the-password';
    await expect(openJetStream({ urls: url.href })).rejects.toThrow(/^Authorization Violation$/i);
  });
});
