import fc from 'fast-check';
import { expect, test } from 'vitest';
import { containsText, plainName } from './text-match.ts';

test.each([
  ['Tax: $20.', 'tax: $20', true],
  ['Tax:\u00a0\n $20', 'Tax: $20', true],
  ['You’re in', "You're in", true],
  ['$200, then $20', '$20', true],
  ['pages 1-20', '20', true],
  ['注文が完了しました', '完了', true],
  ['Tax: $200', 'Tax: $20', false],
  ['Tax: $20.50', 'Tax: $20', false],
  ['Tax: -$20', '$20', false],
  ['Tax: $1,200', '200', false],
  ['11 items', '1 item', false],
  ['Unpaid', 'paid', false],
])('"%s" contains "%s": %s', (text, wanted, holds) => {
  expect(containsText(text, wanted)).toBe(holds);
});

test('a number is found only as itself', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -120, max: 120 }),
      fc.nat(120),
      (a, b) => containsText(`Total ${a} items`, String(b)) === (a === b),
    ),
    { numRuns: 2000 },
  );
});

test.each([
  ['Email *', 'email'],
  ['Search:', 'search'],
  ['→ Next ›', 'next'],
  ['+ Add', 'add'],
  ['C++', 'c++'],
  ['×', '×'],
])('the name "%s" is "%s" without its decoration', (name, plain) => {
  expect(plainName(name)).toBe(plain);
});
