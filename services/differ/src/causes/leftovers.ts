// The pixels that no change of the DOM answers for: what pushing did to them is excused, and the rest are findings.
import type { Box } from '@visual-uat/contracts';
import {
  type BySide,
  bySide,
  isDisplaced,
  isResized,
  linesOf,
  otherSide,
  type Pair,
  type Pairs,
  SIDES,
  type Side,
} from '../dom/pairs.ts';
import { type Node, shown } from '../dom/tree.ts';
import {
  areaOf,
  around,
  grown,
  hasArea,
  holds,
  IN_PLACE,
  intersection,
  isSameOffset,
  isSameSize,
  shifted,
} from '../pixels/boxes.ts';
import { frameOf } from '../pixels/image.ts';
import { Mask } from '../pixels/mask.ts';
import { findRegions } from '../pixels/regions.ts';
import { groupsOf } from '../sequences.ts';
import type { Finding } from './finding.ts';
import { isOutOfFlow, type Layout } from './layout.ts';
import { areaOfElement, areaOfText, hasBackgroundImage, hasPseudo, isField, isMedia, reachOf } from './properties.ts';
import { across, backdropOf, isOpaque, type Residue } from './residue.ts';

export interface Scene {
  pairs: Pairs;
  residue: Residue;
  layout: Layout;
}

/** Curves are smoothed in another way at another place, by up to this many pixels together. */
const SPECK = 32;
const CORNER = 8;
const MOST_OFFSETS = 100;

export function leftoverFindings(scene: Scene, known: Finding[]): Finding[] {
  const { pairs, residue } = scene;
  const left = bySide((side) => {
    const mask = residue.masks[side].within(frameOf(residue.masks[side]));
    const other = otherSide(side);
    for (const { areas, pair } of known) {
      mask.clear([...areas[side], ...areas[other].map((box) => shifted(box, across(other, pair.offset)))]);
    }
    return mask;
  });
  if (scene.layout.hasPusher) for (const side of SIDES) excusePushing(left[side], side, scene);

  const regions = SIDES.flatMap((side) =>
    findRegions(left[side]).map((box) => ({ side, box, owner: ownerOf(box, side, pairs) })),
  ).filter(({ side, box, owner }) => left[side].count(box) > SPECK || !mayHaveSpeck(owner, side, box, scene));
  return [...groupsOf(regions, ({ owner }) => owner)].map(([pair, group]) => {
    const areas = bySide((side) => group.filter((region) => region.side === side).map(({ box }) => box));
    return { cause: isInText(pair, areas) ? 'font' : 'pixels', pair, node: pair.current, areas };
  });
}

function mayHaveSpeck(owner: Pair, side: Side, region: Box, { layout }: Scene): boolean {
  const isInPicture = isMedia(owner[side]) && holds(grown(owner[side].box, -CORNER), region);
  const isShaken = !isSameOffset(owner.offset, IN_PLACE) || isDisplaced(owner) || owner.children.some(isDisplaced);
  return layout.hasPusher && isShaken && !isInPicture;
}

function excusePushing(left: Mask, side: Side, scene: Scene): void {
  const excused = new Mask(left.width, left.height);
  for (const pair of scene.pairs.all) {
    const node = pair[side];
    if (isRedrawn(pair, scene) || isRearrangedInside(pair, scene)) {
      const other = otherSide(side);
      const there = reachedBy(pair[other]).map((box) => shifted(box, across(other, pair.offset)));
      for (const box of [...reachedBy(node), ...there]) if (left.touches([box])) excused.mark(box);
    } else {
      // Its edges and corners may lie on something that was redrawn.
      const inset =
        isMedia(node) || node.style['border-radius'] === '0px'
          ? 1
          : Math.floor(Math.min(node.box.width, node.box.height) / 4);
      const isSolid = isMedia(node) || (isOpaque(node) && !hasPseudo(node));
      excused.clear(shown(node, isSolid ? [grown(node.box, -inset), ...node.lines] : node.lines));
    }
  }
  excused.forEachRun(frameOf(excused), (x, right, y) => left.clear([{ x, y, width: right - x, height: 1 }]));
  left.clear(overlaps(side, scene));
}

/** What comes, goes or moves in it uncovers other parts of its background, and of the shadows that fall on it. */
const isRearrangedInside = (pair: Pair, { layout }: Scene): boolean =>
  layout.isLoose(pair) &&
  (pair.children.some(isDisplaced) || pair.base.children.length !== pair.current.children.length);

function reachedBy(node: Node): Box[] {
  const whole = /^(html|body)$/.test(node.tag) ? node.clip : grown(node.extent, reachOf(node.style) + 2);
  return [...shown(node, [whole]), ...areaOfElement(node)];
}

export const isSamePicture = ({ base, current }: Pair): boolean =>
  base.picture !== '' && base.picture === current.picture;

/** Pushing did more to it than move it: it has another size or other lines, is cut off elsewhere, or lies on a pattern. */
export function isRedrawn(pair: Pair, { pairs, layout }: Scene): boolean {
  const isClippedAlike = isSameSize(
    intersection(pair.base.box, pair.base.clip),
    intersection(pair.current.box, pair.current.clip),
  );
  if (isResized(pair) || !isClippedAlike) return true;
  if (isSamePicture(pair) && !isSameOffset(pair.offset, IN_PLACE)) return true;
  if (layout.isPushed(pair) && !linesOf(pair)) return true;
  // Glyphs are drawn at fractions of a pixel from left to right.
  if (pair.offset.dx !== 0 && (isField(pair.current) || hasPseudo(pair.current))) return true;
  if (linesOf(pair)?.some(({ base, current }) => pair.offset.dx !== 0 || base.x !== current.x)) return true;
  const backdrop = pairs.of(backdropOf(pair.current));
  if (!backdrop) return false;
  if (backdrop.base !== backdropOf(pair.base)) return true;
  return hasBackgroundImage(backdrop.current) && (isResized(backdrop) || !isSameOffset(backdrop.offset, pair.offset));
}

/** An element that stays while others pass behind it hides other parts of them on each side. */
function overlaps(side: Side, { pairs }: Scene): Box[] {
  const other = otherSide(side);
  const moved = [...groupsOf(pairs.all.filter(isDisplaced), ({ offset }) => `${offset.dx} ${offset.dy}`).values()];
  const movers = moved
    .slice(0, MOST_OFFSETS)
    .map((group) => ({ offset: group[0].offset, box: around(group.map((pair) => pair[other].extent)) }));
  return pairs.all
    .filter((pair) => isOutOfFlow(pair[side]) && hasArea(pair[other].extent))
    .flatMap((cover) => {
      const hidden = grown(cover[other].extent, reachOf(cover[other].style) + 2);
      const holder = cover.parent ?? pairs.root;
      const behind = [...movers, { offset: holder.offset, box: holder[other].extent }].filter(
        ({ offset, box }) => !isSameOffset(offset, cover.offset) && hasArea(intersection(box, hidden)),
      );
      if (behind.length === 0) return [];
      const uncovered = behind.map(({ offset }) => shifted(hidden, across(other, offset)));
      return [shifted(hidden, across(other, cover.offset)), ...uncovered];
    });
}

/** The smallest element that holds the region; of a picture's parts, the picture. */
function ownerOf(region: Box, side: Side, pairs: Pairs): Pair {
  let owner = pairs.root;
  const visit = (pair: Pair): void => {
    const node = pair[side];
    if (!holds(grown(node.extent, 3), region)) return;
    const isSmaller = areaOf(node.box) <= areaOf(owner[side].box);
    if (!node.isHidden && isSmaller && holds(grown(node.box, 3), region)) owner = pair;
    if (!isMedia(node)) pair.children.forEach(visit);
  };
  pairs.root.children.forEach(visit);
  return owner;
}

function isInText(pair: Pair, areas: BySide<Box[]>): boolean {
  return SIDES.every((side) => {
    const lines = pair[side].lines.length > 0 && !hasBackgroundImage(pair[side]) ? areaOfText(pair[side]) : [];
    return areas[side].every((box) => lines.some((line) => holds(line, box) && 2 * box.width > line.width));
  });
}
