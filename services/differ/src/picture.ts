import type { Box } from '@visual-uat/contracts';
import type { Comparison } from './comparison.ts';
import { bottomOf, edgesOf, intersection, rightOf } from './pixels/boxes.ts';
import { frameOf, type Pixels, pixelOf } from './pixels/image.ts';

const CHANGED = pixelOf(225, 29, 72);
const LEFT_OUT = pixelOf(96, 165, 250);
const GREYS = Uint32Array.from({ length: 256 }, (_, grey) => pixelOf(grey, grey, grey));
const FADE = 0.2;
const STRIPES_APART = 8;

/** Current, faded: changed pixels in red, a red outline for a change that has none, and what was left out in blue stripes. */
export function pictureOf(current: Pixels, { changed, leftOut }: Comparison, outlines: Box[]): Pixels {
  const { width, height } = changed;
  const data = new Uint32Array(width * height).fill(GREYS[255] ?? 0);
  const bytes = new Uint8Array(current.data.buffer, current.data.byteOffset, current.data.byteLength);
  for (let y = 0, at = 0; y < current.height; y += 1) {
    for (let x = 0; x < current.width; x += 1, at += 4) {
      const darkness = 255 - ((bytes[at] ?? 0) + (bytes[at + 1] ?? 0) + (bytes[at + 2] ?? 0)) / 3;
      data[y * width + x] = GREYS[Math.round(255 - (darkness * FADE * (bytes[at + 3] ?? 0)) / 255)] ?? 0;
    }
  }
  const paint = (box: Box, colour: number, apart = 1): void => {
    const inside = intersection(box, frameOf(changed));
    for (let y = inside.y; y < bottomOf(inside); y += 1) {
      for (let x = inside.x; x < rightOf(inside); x += 1) if ((x + y) % apart === 0) data[y * width + x] = colour;
    }
  };
  for (const { box } of leftOut) if (box) paint(box, LEFT_OUT, STRIPES_APART);
  for (const edge of outlines.flatMap((box) => edgesOf(box, 2, 0))) paint(edge, CHANGED);
  changed.forEachRun(frameOf(changed), (left, right, y) => data.fill(CHANGED, y * width + left, y * width + right));
  return { data, width, height };
}
