import type { Box } from '@visual-uat/contracts';
import sharp from 'sharp';

/** Claude shrinks a larger image without saying so. */
const LONGEST_SIDE = 1568;
/** Two images each. Past 20 images in a request, stricter size limits apply. */
const MOST_CROPS = 8;
const MARGIN = 80;

export interface Crops {
  /** A side is absent where its page does not reach. */
  pairs: { box: Box; base?: Buffer; current?: Buffer }[];
  /** False when some changed pixels are in no crop. */
  complete: boolean;
}

export async function cropChanges(regions: Box[], base: Buffer, current: Buffer): Promise<Crops> {
  const boxes = framesAround(regions);
  const pairs: Crops['pairs'] = [];
  for (const box of boxes.slice(0, MOST_CROPS)) {
    pairs.push({ box, base: await crop(base, box), current: await crop(current, box) });
  }
  return { pairs, complete: boxes.length <= MOST_CROPS };
}

/** Regions at the same height share a frame, and a tall frame is cut into pieces. */
export function framesAround(regions: Box[]): Box[] {
  const bands: { left: number; top: number; right: number; bottom: number }[] = [];
  for (const { x, y, width, height } of regions.toSorted((a, b) => a.y - b.y)) {
    const [left, top] = [Math.max(0, x - MARGIN), Math.max(0, y - MARGIN)];
    const [right, bottom] = [x + width + MARGIN, y + height + MARGIN];
    const last = bands.at(-1);
    if (last && top <= last.bottom) {
      last.left = Math.min(last.left, left);
      last.right = Math.max(last.right, right);
      last.bottom = Math.max(last.bottom, bottom);
    } else {
      bands.push({ left, top, right, bottom });
    }
  }
  return bands.flatMap(({ left, top, right, bottom }) =>
    Array.from({ length: Math.ceil((bottom - top) / LONGEST_SIDE) }, (_, piece) => {
      const y = top + piece * LONGEST_SIDE;
      return { x: left, y, width: right - left, height: Math.min(LONGEST_SIDE, bottom - y) };
    }),
  );
}

async function crop(bytes: Buffer, box: Box): Promise<Buffer | undefined> {
  const image = sharp(bytes, { autoOrient: true });
  const { autoOrient: size } = await image.metadata();
  const [width, height] = [Math.min(box.width, size.width - box.x), Math.min(box.height, size.height - box.y)];
  if (width <= 0 || height <= 0) return undefined;
  return image
    .extract({ left: box.x, top: box.y, width, height })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer();
}
