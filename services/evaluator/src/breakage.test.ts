import { CheckpointCaptures, LIMITS } from '@visual-uat/contracts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newBreakage } from './breakage.ts';

const defect = (name, more) => ({ kind: 'clipped-text', keys: [name], cause: name, summary: name, ...more });
const captures = (lists) => lists.map((defects) => ({ defects }));
const idsOf = (base, current) =>
  newBreakage(CheckpointCaptures.create({ base: captures(base), current: captures(current) })).map(({ id }) => id);
const [a, b] = [defect('a'), defect('b')];
const thrown = defect('a', { kind: 'exception' });
const crowd = Array.from({ length: LIMITS.defectsOfAKind }, (_, number) => defect(`old ${number}`));

test.each([
  ['a defect that base lacks is new', [[a]], [[a, b]], ['b']],
  ['with no base, nothing is', [], [[a]], []],
  ['one that any capture of base has is old', [[], [a]], [[a]], []],
  ['one shared key is enough', [[a]], [[defect('b', { keys: ['b', 'a'] })]], []],
  ['a key of another kind is not', [[a]], [[thrown]], ['a']],
  ['a doubtful one fails nothing', [[]], [[{ ...a, doubtful: true }]], []],
  ['a doubtful one on base is old', [[{ ...a, doubtful: true }]], [[a]], []],
  ['a passing state of the layout is none', [[]], [[a, b], [b]], ['b']],
  ['an exception counts though it does not recur', [[]], [[thrown], []], ['a']],
  ["a kind that fills base's list is not judged, and the others are", [crowd], [[b, thrown]], ['a']],
])('%s', (_, base, current, ids) => {
  expect(idsOf(base, current)).toEqual(ids);
});

test('breakage is exactly the causes that base lacks, each once', () => {
  const names = fc.array(fc.constantFrom(...'abcdef'));
  const property = fc.property(names, names, (before, after) => {
    const ids = idsOf([before.map((name) => defect(name))], [after.map((name) => defect(name))]);
    expect(ids).toEqual([...new Set(after)].filter((name) => !before.includes(name)));
  });
  fc.assert(property, { seed: 1 });
});
