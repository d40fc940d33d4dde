import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitsTemplate } from './text-template.ts';

test.each([
  ['Updated at 10:07', ['Updated at 10:01', 'Updated at 10:02'], true],
  ['Edited at 10:07', ['Updated at 10:01', 'Updated at 10:02'], false],
  ['Updated at 10:07 Error', ['Updated at 10:01', 'Updated at 10:02'], false],
  ['Updated at', ['Updated at 10:01', 'Updated at 10:02'], false],
  ['Last updated at 10:07', ['updated at 10:01', 'updated at 10:02'], false],
  ['Served by old oak tree', ['Served by ash', 'Served by elm'], true],
  ['Served by', ['Served by ash', 'Served by elm'], false],
  ['Less is more', ['Time is money, they say', 'Well begun is half done'], true],
  ['Now €1,204.50', ['Now $9.10', 'Now $12.00'], false],
  ['Now $1,204.50', ['Now $9.10', 'Now $12.00'], true],
  ['$43 7 8 9', ['$42 1 2 3', '$42 4 5 6'], false],
])('%j among %j: %s', (text, variants, fits) => {
  expect(fitsTemplate(text, variants)).toBe(fits);
});

test('any filling of the varying word fits, and a change of any steady word does not', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{1,6}$/), { minLength: 1, maxLength: 8 });
  const numbers = fc.uniqueArray(fc.nat(), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(words, numbers, fc.nat(), (steady, [a, b, c], at) => {
      const filled = (number, around = steady) => around.toSpliced(at % (steady.length + 1), 0, number).join(' ');
      const variants = [filled(a), filled(b)];
      expect(fitsTemplate(filled(c), variants)).toBe(true);
      expect(fitsTemplate(filled(c, steady.with(at % steady.length, 'OTHER')), variants)).toBe(false);
    }),
  );
});
