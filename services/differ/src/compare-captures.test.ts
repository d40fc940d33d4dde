import { FileSystemStorage } from '@visual-uat/artifacts';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/folders.ts';
import { pixels, png } from '../../../test/support/images.ts';
import { comparePixels } from './compare-pixels.ts';
import { compareCaptures } from './index.ts';
import { findRegions } from './regions.ts';

const storage = new FileSystemStorage(folderWith(), 'store');

async function compare(base, current, nodes) {
  const snapshot = nodes && (await storage.save(Buffer.from(JSON.stringify({ nodes })), 'json'));
  const captures = async (image) => [{ image: await storage.save(await image, 'png'), snapshot }];
  return compareCaptures({ name: 'a', base: await captures(base), current: await captures(current) }, storage);
}

const button = { x: 10, y: 20, width: 30, height: 10 };

test('one shade of colour is a change, with its region, its share, its element and a picture', async () => {
  const nodes = [
    { tag: 'main', id: 'page', box: { x: 0, y: 0, width: 100, height: 100 } },
    { tag: 'button', role: 'button', name: 'Pay', box: button },
  ];
  const difference = await compare(
    png(100, 100, [{ ...button, colour: [37, 99, 235] }]),
    png(100, 100, [{ ...button, colour: [37, 99, 236] }]),
    nodes,
  );
  expect(difference).toMatchObject({
    structural: false,
    pixelDiffPercent: 3,
    regions: [button],
    changes: [{ summary: 'Pixels changed in button "Pay"' }],
  });
  const picture = await sharp(await storage.get(difference.image))
    .raw()
    .toBuffer();
  const at = (x, y) => [...picture.subarray((y * 100 + x) * 3, (y * 100 + x + 1) * 3)];
  expect([at(10, 20), at(9, 20)]).toEqual([
    [225, 29, 72],
    [255, 255, 255],
  ]);
});

test('two sizes are structural, and what they share is still compared', async () => {
  expect(await compare(png(100, 80), png(100, 100, [button]))).toMatchObject({
    structural: true,
    pixelDiffPercent: 23,
    regions: [button, { x: 0, y: 80, width: 100, height: 20 }],
    changes: [
      { kind: 'size', summary: 'The size went from 100×80 to 100×100' },
      { kind: 'pixels' },
      { kind: 'pixels' },
    ],
  });
});

test('the same pixels in another encoding are no change', async () => {
  const image = await png(50, 50, [button]);
  const grey = sharp(image).removeAlpha().toColourspace('b-w').png().toBuffer();
  expect(await compare(image, grey)).toMatchObject({ pixelDiffPercent: 0, regions: [], changes: [], image: undefined });
});

test('a change has the same id wherever it is, and another change has another', async () => {
  const idOf = async (box) => (await compare(png(100, 100), png(100, 100, [box]))).changes[0].id;
  expect(await idOf({ ...button, y: 70 })).toBe(await idOf(button));
  expect(await idOf({ ...button, colour: [9, 9, 9] })).not.toBe(await idOf(button));
});

test('exactly the pixels that differ count, and every one of them is in a region', () => {
  const side = fc.integer({ min: 1, max: 400 });
  const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));
  const box = fc.record({ x: fc.nat(400), y: fc.nat(400), width: fc.nat(3), height: fc.nat(3), colour });
  const image = fc.tuple(side, side, fc.array(box, { maxLength: 150, size: 'max' })).map((args) => pixels(...args));
  const colourAt = ({ data, width, height }, x, y) =>
    x < width && y < height ? new Uint32Array(data.buffer, (y * width + x) * 4, 1)[0] : -1;
  fc.assert(
    fc.property(image, image, (a, b) => {
      const { changed, changedCount } = comparePixels(a, b);
      const regions = findRegions(changed);
      let differing = 0;
      for (let y = 0; y < changed.height; y += 1) {
        for (let x = 0; x < changed.width; x += 1) {
          if (colourAt(a, x, y) === colourAt(b, x, y)) continue;
          differing += 1;
          if (!regions.some((r) => x >= r.x && y >= r.y && x < r.x + r.width && y < r.y + r.height)) return false;
        }
      }
      return differing === changedCount && regions.length <= 50 && comparePixels(a, a).changedCount === 0;
    }),
    { numRuns: 40 },
  );
});

test('scattered changes are gathered into few regions', () => {
  const dots = Array.from({ length: 100 }, (_, index) => ({
    x: (index % 10) * 40,
    y: Math.floor(index / 10) * 40,
    width: 1,
    height: 1,
  }));
  const regions = findRegions(comparePixels(pixels(400, 400), pixels(400, 400, dots)).changed);
  expect(regions).toHaveLength(9);
  expect(regions[0]).toEqual({ x: 0, y: 0, width: 121, height: 121 });
});
