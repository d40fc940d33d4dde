import { SELECTORS } from '../kinds.ts';
import { colourOf } from './colours.ts';
import { branchesOf, type DeliberateCovers } from './deliberate-covers.ts';
import {
  collect,
  type Finding,
  identityOf,
  nameOfText,
  placeOf,
  selectorOf,
  signatureOf,
  withoutNumbers,
} from './findings.ts';
import { type Layout, lineage, type Part } from './layout.ts';
import { compareOrders } from './paint-order.ts';
import { areaOf, coincide, hasSize, heightOf, intersection, pointIn, type Rect, widthOf } from './rectangles.ts';
import { SpatialIndex } from './spatial-index.ts';
import { densityOf, holds, isAbove, type Surfaces, showsPicture } from './surfaces.ts';
import type { TextRun } from './text-runs.ts';
import { capitalised } from './wording.ts';

interface Line {
  run: TextRun;
  rect: Rect;
}

/** Of the lower of two lines. */
const LEAST_DEPTH = 0.2;
/** A watermark, a giant numeral or a drop cap is this many times the size of the text across it. */
const DECORATIVE_SCALE = 3;
const LONGEST_BADGE = 3;

function isInked({ part, hasLetters, isInField }: TextRun): boolean {
  const alpha = colourOf(part.style.webkitTextFillColor)[3] * part.opacity;
  return hasLetters && !isInField && !part.isWarped && !part.isInactive && alpha > 0.3 && !part.element.matches('rt');
}

function collide(a: Line, b: Line): boolean {
  const [small, large] = [Math.min(a.run.fontSize, b.run.fontSize), Math.max(a.run.fontSize, b.run.fontSize)];
  const shared = intersection(a.rect, b.rect);
  if (widthOf(shared) < 0.75 * small || large >= DECORATIVE_SCALE * small) return false;
  if (heightOf(shared) < LEAST_DEPTH * Math.min(heightOf(a.rect), heightOf(b.rect))) return false;
  // An ellipsis is reported as a second box on its line, and a copy in place is a shadow or a fill.
  if (a.run === b.run) return Math.abs(a.rect.top - b.rect.top) > 1 || a.run.part.style.lineHeight === '0px';
  return !(a.run.text === b.run.text && coincide(a.rect, b.rect));
}

/** A count on a corner, a floating label, or a formula that is set piece by piece. */
function isTuckedIn(part: Part, text: string, other: Part): boolean {
  const [branch, , shared] = branchesOf(part, other);
  if (shared?.element.closest('math,mjx-container,.katex')) return true;
  return branch.some(
    (each) => each.floater === each && (text.length <= LONGEST_BADGE || each.element.matches('label')),
  );
}

export function overlappedText({ runs }: Layout, surfaces: Surfaces, covers: DeliberateCovers): Finding[] {
  const lines = runs
    .filter(isInked)
    .flatMap((run) => run.lines.map((line) => ({ run, rect: intersection(line, run.clip.window) })))
    .filter(({ rect }) => hasSize(rect));
  const index = new SpatialIndex(lines);

  const textOver = (line: Line): Finding | undefined => {
    const { run } = line;
    const other = index.touching(line.rect).find((upper) => {
      if (upper === line || compareOrders(upper.run.order, run.order) < 0 || !collide(line, upper)) return false;
      const centre = pointIn(intersection(line.rect, upper.rect));
      const isHidden = surfaces
        .touching(line.rect)
        .some(
          (each) =>
            isAbove(each, run.order) && holds(each, centre) && (densityOf(each.part) > 0.9 || showsPicture(each.part)),
        );
      const isMeant = (a: TextRun, b: TextRun): boolean =>
        covers.excuses(a.part, b.part) || isTuckedIn(a.part, a.text, b.part);
      return !isHidden && !isMeant(upper.run, run) && !isMeant(run, upper.run);
    });
    if (!other) return undefined;
    const [name, otherName] = [nameOfText(run.part, run.text), nameOfText(other.run.part, other.run.text)];
    const fault = [run, other.run]
      .map(({ part }) => signatureOf(part))
      .sort()
      .join();
    // Either of the two may be the one that is out of place.
    const [own, others] = [identityOf(run.part, run.text, fault), identityOf(other.run.part, other.run.text, fault)];
    return {
      kind: 'overlapped-text',
      summary: other.run === run ? `The lines of ${name} overlap` : `${capitalised(otherName)} overlaps ${name}`,
      cause: [run, other.run]
        .map(({ text }) => withoutNumbers(text))
        .sort()
        .join(),
      keys: [...own.keys, ...others.keys],
      likenesses: [...new Set([...own.likenesses, ...others.likenesses])],
      ...placeOf(line.rect, run.clip.window),
    };
  };

  const boxOver = ({ run, rect }: Line): Finding | undefined => {
    const cover = surfaces.touching(rect).find((surface) => {
      const { part } = surface;
      if (!isAbove(surface, run.order) || part.isWarped) return false;
      const hidden = intersection(rect, surface.rect);
      if (widthOf(hidden) < Math.min(2 * run.fontSize, 0.9 * widthOf(rect)) || heightOf(hidden) < heightOf(rect) / 2)
        return false;
      const isSolid =
        densityOf(part) > 0.9 ||
        (part.opacity === 1 && !part.isPseudo && part.element.matches('img[src*=".jp"],video'));
      if (!isSolid || !holds(surface, pointIn(hidden)) || part.style.mixBlendMode !== 'normal') return false;
      // A fallback behind a picture, or a caption that shows on hover, is in a box of the cover's own size.
      const [, under, shared] = branchesOf(part, run.part);
      const isLid = [...under, shared].some((each) => each && coincide(each.rect, part.rect));
      return !isLid && !covers.excuses(part, run.part);
    })?.part;
    if (!cover) return undefined;
    // A control that is covered as a whole is reported as that.
    const control = lineage(run.part).find(({ element }) => element.matches(SELECTORS.control));
    const isReported = control && areaOf(intersection(control.rect, cover.rect)) >= 0.9 * areaOf(control.rect);
    return {
      kind: 'overlapped-text',
      summary: `${capitalised(nameOfText(run.part, run.text))} is hidden behind ${selectorOf(cover)}`,
      cause: signatureOf(cover),
      ...identityOf(run.part, run.text, signatureOf(cover)),
      ...placeOf(rect, run.clip.window),
      ...(isReported && { doubtful: true }),
    };
  };

  const reported = new Set<TextRun>();
  return collect(lines, (line) => {
    const finding = reported.has(line.run) ? undefined : (textOver(line) ?? boxOver(line));
    if (finding) reported.add(line.run);
    return finding ?? [];
  });
}
