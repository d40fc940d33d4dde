// Alignment by the DOM: a pixel that went along with its element has not changed.
import type { Box } from '@visual-uat/contracts';
import {
  type BySide,
  bySide,
  isDisplaced,
  linesOf,
  otherSide,
  type Pair,
  type Pairs,
  SIDES,
  type Side,
} from '../dom/pairs.ts';
import { lineageOf, type Node } from '../dom/tree.ts';
import {
  grown,
  holds,
  IN_PLACE,
  intersection,
  isSameOffset,
  type Offset,
  offsetOf,
  reversed,
  shifted,
} from '../pixels/boxes.ts';
import { frameOf, type Pixels, pixelOf } from '../pixels/image.ts';
import type { Mask } from '../pixels/mask.ts';
import { areaOfElement, hasBackgroundImage, reachOf } from './properties.ts';

const NEIGHBOURS: Offset[] = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));
const WHITE = 'rgb(255, 255, 255)';

/** From a side to the other. */
export const across = (side: Side, offset: Offset): Offset => (side === 'base' ? offset : reversed(offset));

/** For each side, the pixels that the other has neither in the same place nor where their element went. */
export class Residue {
  readonly masks: BySide<Mask>;

  constructor(
    readonly images: BySide<Pixels>,
    readonly inPlace: Mask,
    pairs: Pairs,
  ) {
    this.masks = bySide((side) => inPlace.within(frameOf(images[side])));
    for (const pair of pairs.all) {
      const { offset, parent } = pair;
      const boxes = bySide((side) => grown(pair[side].extent, reachOf(pair[side].style) + 2));
      const isCarried = parent && !isDisplaced(pair) && holds(parent.current.extent, boxes.current);
      if (!isCarried) this.follow(boxes, offset);
      if (parent && isDisplaced(pair)) this.clearVacated(boxes, parent);
      for (const line of linesOf(pair) ?? []) {
        const lineOffset = offsetOf(line.base, line.current);
        if (isSameOffset(lineOffset, offset)) continue;
        const lines = bySide((side) => grown(line[side], 2));
        this.follow(lines, lineOffset);
        this.clearVacated(lines, pair);
      }
    }
  }

  touches(areas: BySide<Box[]>): boolean {
    return SIDES.some((side) => this.masks[side].touches(areas[side]));
  }

  /** An element that moved by a fraction of a pixel has its parts rounded to other pixels. */
  forgiveRounding(pair: Pair): void {
    for (const side of SIDES) {
      const boxes = areaOfElement(pair[side]).filter((box) => this.masks[side].touches([box]));
      for (const box of boxes) {
        const { dx, dy } = across(side, pair.offset);
        for (const step of NEIGHBOURS) this.clearFound(side, box, { dx: dx + step.dx, dy: dy + step.dy });
      }
    }
  }

  private follow(boxes: BySide<Box>, offset: Offset): void {
    if (isSameOffset(offset, IN_PLACE)) return;
    for (const side of SIDES) this.clearFound(side, boxes[side], across(side, offset));
  }

  private clearFound(side: Side, box: Box, offset: Offset): void {
    this.masks[side].clearEqual(this.images[side], this.images[otherSide(side)], box, offset);
  }

  /** Where something was or will be, the other side shows what is behind it. */
  private clearVacated(boxes: BySide<Box>, behind: Pair): void {
    const colours = bySide((side) => backdropOf(behind[side])?.style['background-color'] ?? WHITE);
    const [red, green, blue] =
      colours.base
        .match(/^rgb\((\d+), (\d+), (\d+)\)$/)
        ?.slice(1)
        .map(Number) ?? [];
    if (colours.base !== colours.current || red === undefined) return;
    for (const side of SIDES) {
      const vacated = shifted(boxes[otherSide(side)], across(otherSide(side), behind.offset));
      const { images, masks } = this;
      masks[side].clearColour(
        images[side],
        intersection(vacated, behind[side].clip),
        pixelOf(red, green ?? 0, blue ?? 0),
      );
    }
  }
}

export const isOpaque = ({ style }: Node): boolean =>
  style.opacity === '1' && (style['background-color']?.startsWith('rgb(') ?? false);

/** The nearest element, itself included, whose background hides or patterns what is further back. */
export function backdropOf(node: Node): Node | undefined {
  return lineageOf(node).find((ancestor) => isOpaque(ancestor) || hasBackgroundImage(ancestor));
}
