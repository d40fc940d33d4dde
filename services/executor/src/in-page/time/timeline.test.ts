import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Timeline } from './timeline.ts';

const SEEDED = { seed: 1, numRuns: 200 };
const none = () => false;

function runUntil(timeline, end, isHeld = none) {
  for (let timer = timeline.next(isHeld); timer?.due <= end; timer = timeline.next(isHeld)) {
    timeline.moveTo(timer.due, isHeld);
    timeline.fire(timer);
  }
  timeline.moveTo(end, isHeld);
}

test('each timer that is not cancelled fires once, at its time, and in the order set', () => {
  const wishes = fc.array(fc.record({ delay: fc.nat(20), isCancelled: fc.boolean() }));
  fc.assert(
    fc.property(wishes, (timers) => {
      const [timeline, fired] = [new Timeline(), []];
      for (const [index, { delay, isCancelled }] of timers.entries()) {
        const { id } = timeline.add('timeout', delay, '', () => fired.push([timeline.now, index]));
        timeline.cancel(id, !isCancelled);
      }
      runUntil(timeline, 20);
      const kept = timers.flatMap(({ delay, isCancelled }, index) => (isCancelled ? [] : [[delay, index]]));
      expect(fired).toEqual(kept.sort(([a], [b]) => a - b));
    }),
    SEEDED,
  );
});

test('loops end, and what fires does not depend on how the time is cut up', () => {
  const loops = fc.array(fc.tuple(fc.constantFrom('timeout', 'interval', 'frame'), fc.nat(40)), { maxLength: 5 });
  const firedBy = (wishes, ends) => {
    const [timeline, fired] = [new Timeline(), []];
    for (const [index, [kind, delay]] of wishes.entries()) {
      const set = () =>
        timeline.add(
          kind,
          delay,
          String(index),
          () => fired.push([timeline.now, index]) && kind !== 'interval' && set(),
        );
      set();
    }
    for (const end of ends) runUntil(timeline, end);
    return fired;
  };
  fc.assert(
    fc.property(loops, fc.array(fc.nat(100)), (wishes, cuts) => {
      expect(firedBy(wishes, [...cuts.sort((a, b) => a - b), 100])).toEqual(firedBy(wishes, [100]));
    }),
    SEEDED,
  );
});

test('a held timer has as long to go as it had', () => {
  const [timeline, fired] = [new Timeline(), []];
  timeline.add('timeout', 50, '', () => fired.push(timeline.now));
  runUntil(timeline, 200, () => true);
  runUntil(timeline, 300);
  expect(fired).toEqual([250]);
});
