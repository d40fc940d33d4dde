import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderNames } from './latest-images.ts';

test('every test gets a folder of its own that cannot lead elsewhere', () => {
  const name = fc.oneof(
    fc.constantFrom('C++', 'C#', 'c-2', '..', '../x', '注文', 'é'.repeat(300)),
    fc.string({ unit: 'grapheme' }),
  );
  fc.assert(
    fc.property(fc.array(name), (names) => {
      const folders = [
        ...folderNames(names.map((one) => ({ name: one, browser: 'chromium', viewport: '1x1' }))).values(),
      ];
      expect(new Set(folders).size).toBe(names.length);
      expect(folders.filter((folder) => !/^[^./\\]+$/.test(folder) || Buffer.byteLength(folder) > 255)).toEqual([]);
    }),
  );
});
