import pixelmatch from 'pixelmatch';
import type { Pixels } from './image.ts';

export interface PixelComparison {
  /** One byte a pixel, 1 where it changed, on a canvas that holds both images. */
  changed: Pixels;
  changedCount: number;
  /** Current, faded, with the changed pixels in red. */
  picture: Pixels;
}

const CHANGED_COLOUR = [225, 29, 72, 255];
const FADE = 0.2;

/** Both sides come from one browser, so any difference counts, anti-aliased edges too. So does what only one image covers. */
export function comparePixels(base: Pixels, current: Pixels): PixelComparison {
  const width = Math.max(base.width, current.width);
  const height = Math.max(base.height, current.height);
  const [before, after] = [padded(base, width, height), padded(current, width, height)];
  const picture = new Uint8Array(width * height * 4);
  pixelmatch(before, after, picture, width, height, { threshold: 0, includeAA: true, diffMask: true });

  const changed = new Uint8Array(width * height);
  let changedCount = 0;
  for (let y = 0, index = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1, index += 1) {
      const offset = index * 4;
      if (picture[offset + 3] !== 0 || covers(base, x, y) !== covers(current, x, y)) {
        changed[index] = 1;
        changedCount += 1;
        picture.set(CHANGED_COLOUR, offset);
      } else {
        const darkness = 255 - ((after[offset] ?? 0) + (after[offset + 1] ?? 0) + (after[offset + 2] ?? 0)) / 3;
        const grey = 255 - (darkness * FADE * (after[offset + 3] ?? 0)) / 255;
        picture[offset] = picture[offset + 1] = picture[offset + 2] = grey;
        picture[offset + 3] = 255;
      }
    }
  }
  return { changed: { data: changed, width, height }, changedCount, picture: { data: picture, width, height } };
}

function covers(image: Pixels, x: number, y: number): boolean {
  return x < image.width && y < image.height;
}

function padded(image: Pixels, width: number, height: number): Uint8Array {
  if (image.width === width && image.height === height) return image.data;
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < image.height; y += 1) {
    data.set(image.data.subarray(y * image.width * 4, (y + 1) * image.width * 4), y * width * 4);
  }
  return data;
}
