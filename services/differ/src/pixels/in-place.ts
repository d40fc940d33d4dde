import type { Box } from '@visual-uat/contracts';
import { bottomOf, IN_PLACE, intersection, rightOf } from './boxes.ts';
import { frameOf, type Pixels } from './image.ts';
import { Mask } from './mask.ts';

/** The colour of a page where nothing is painted, as a pixel. */
const BLANK = 0xffffffff;

/** A mask with room for both images. */
export function maskFor(a: Pixels, b: Pixels): Mask {
  return new Mask(Math.max(a.width, b.width), Math.max(a.height, b.height));
}

/** The pixels that differ with no alignment, those that only one image has among them. One shade of one colour counts. */
export function differingInPlace(base: Pixels, current: Pixels): Mask {
  const mask = maskFor(base, current);
  const shared = intersection(frameOf(base), frameOf(current));
  mask.markUnequal(current, base, shared, IN_PLACE);
  for (const image of [base, current]) for (const strip of beyond(shared, image)) mask.mark(strip);
  return mask;
}

/** A page of a fractional size is rounded either way. Gives the last row and column that only this made. */
export function roundingAtEdges(base: Pixels, current: Pixels): Box[] {
  const shared = intersection(frameOf(base), frameOf(current));
  return [base, current].flatMap((image) => {
    const [right, bottom] = beyond(shared, image);
    return [
      ...(right.width === 1 && addsNothing(image, right, 1) ? [right] : []),
      ...(bottom.height === 1 && addsNothing(image, bottom, image.width) ? [bottom] : []),
    ];
  });
}

function beyond(shared: Box, { width, height }: Pixels): [Box, Box] {
  return [
    { x: shared.width, y: 0, width: width - shared.width, height },
    { x: 0, y: shared.height, width, height: height - shared.height },
  ];
}

/** Each pixel is blank, or repeats the one that is `step` before it. */
function addsNothing({ data, width }: Pixels, strip: Box, step: number): boolean {
  for (let y = strip.y; y < bottomOf(strip); y += 1) {
    for (let index = y * width + strip.x; index < y * width + rightOf(strip); index += 1) {
      if (data[index] !== BLANK && data[index] !== data[index - step]) return false;
    }
  }
  return true;
}
