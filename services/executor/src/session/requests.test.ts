import { expect, test } from 'vitest';
import { RequestWatch } from './requests.ts';

const open = (url, sentAt, more) => ({
  method: 'GET',
  url,
  type: 'fetch',
  body: '',
  sentAt,
  isAnswered: false,
  ...more,
});

/** Sends requests one after another, and says of each whether it was waited for. */
function chain(urls, { tookMs, gapMs = 0, type = 'fetch', actsBefore }) {
  const [watch, sent] = [new RequestWatch(), []];
  return urls.map((url, index) => {
    const now = 1 + index * (tookMs + gapMs);
    if (index === actsBefore) watch.beginTurn();
    sent.push(open(url, now, { type }));
    const isAwaited = watch.isLoading(sent, now);
    Object.assign(sent.at(-1), { isAnswered: true, endedAt: now + tookMs });
    return isAwaited;
  });
}

const times = (count, url) => Array.from({ length: count }, (_, index) => url(index));

test.each([
  ['different requests, however slow', times(6, (n) => `/${'abcdef'[n]}`), { tookMs: 2000 }, 6],
  ['the pages of a list', times(8, (n) => `/list?page=${n}`), { tookMs: 400 }, 8],
  ['a gallery', times(90, (n) => `/thumb?id=${n}`), { tookMs: 200, type: 'image' }, 90],
  ['slow polling', times(9, () => '/state'), { tookMs: 600, gapMs: 1000 }, 2],
  ['polling without a pause', times(90, () => '/state'), { tookMs: 1 }, 50],
  ['polling by a number in the path', times(9, (n) => `/events/${n}`), { tookMs: 1500 }, 5],
  ['a long poll with a cursor', times(5, (n) => `/poll?after=x${n}`), { tookMs: 25_000 }, 1],
  ['a long poll that goes on through an action', times(9, () => '/poll'), { tookMs: 900, actsBefore: 5 }, 2],
])('of %s, the first few or all are waited for', (_, urls, timing, awaited) => {
  expect(chain(urls, timing)).toEqual(urls.map((_, index) => index < awaited));
});

test('what an action asks for is waited for, though the page also polls for it', () => {
  const urls = times(5, () => '/state');
  expect(chain(urls, { tookMs: 600, gapMs: 1000, actsBefore: 4 })).toEqual([true, true, false, false, true]);
});

test('polls that pile up unanswered are waited for once', () => {
  const sent = [open('/ping', 0), open('/ping', 3050), open('/ping', 3100)];
  expect(new RequestWatch().isLoading(sent, 3100)).toBe(false);
  expect(new RequestWatch().isLoading([open('/ping', 0), open('/ping', 900)], 3100)).toBe(true);
});

test('an unanswered request becomes a stream, a script later than data', () => {
  const isLoading = (more, now, patienceMs) => new RequestWatch().isLoading([open('/a', 0, more)], now, patienceMs);
  expect([isLoading({}, 2900), isLoading({}, 3100), isLoading({}, 3100, 8000)]).toEqual([true, false, true]);
  expect([isLoading({ type: 'script' }, 5900), isLoading({ type: 'script' }, 6100)]).toEqual([true, false]);
  expect(isLoading({ isStream: true }, 0)).toBe(false);
});
