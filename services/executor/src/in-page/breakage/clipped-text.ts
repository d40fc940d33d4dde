import type { Clip } from './clips.ts';
import { type Axis, DeliberateClips } from './deliberate-clips.ts';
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
import { firstTextIn, type Layout, lineage, type Part } from './layout.ts';
import { hasSize, heightOf, intersection, type Rect, union, widthOf } from './rectangles.ts';
import type { TextRun } from './text-runs.ts';
import { capitalised } from './wording.ts';

interface Cut {
  clip: Clip;
  axis: Axis;
}

/** Of a line's height. */
const LEAST_CUT_DOWN = 0.25;
/** Of the font's size: about one letter. */
const LEAST_CUT_ACROSS = 0.5;

function losesPart(line: Rect, { clip, axis }: Cut, fontSize: number): boolean {
  const left = intersection(line, clip.rect);
  return axis === 'x'
    ? widthOf(line) - widthOf(left) > Math.min(LEAST_CUT_ACROSS * fontSize, widthOf(line) / 2)
    : heightOf(line) - heightOf(left) > LEAST_CUT_DOWN * heightOf(line);
}

/** The innermost one. What a pane scrolls, no box outside it cuts off. */
function cutOf({ lines, clip: innermost, fontSize }: TextRun): Cut | undefined {
  let axes: Axis[] = ['x', 'y'];
  for (let clip: Clip | undefined = innermost; clip; clip = clip.outer) {
    const cuts = axes.filter((axis) => clip[axis] === 'hidden').map((axis) => ({ clip, axis }));
    const cut = cuts.find((each) => lines.some((line) => losesPart(line, each, fontSize)));
    if (cut) return cut;
    axes = axes.filter((axis) => clip[axis] !== 'scroll');
  }
  return undefined;
}

/** Text that is wholly out of its box was most often put away. It was lost when it only follows text that shows. */
function isPushedOut(text: Part, clipper: Part, axis: Axis): boolean {
  const inside = lineage(text, clipper);
  if (!clipper.hasContent || inside.some(({ style }) => style.position !== 'static')) return false;
  return axis === 'y' || inside.some(({ style }) => style.display === 'table-cell');
}

export function clippedText({ runs }: Layout): Finding[] {
  const deliberate = new DeliberateClips();
  return collect(runs, (run) => {
    const { part, text, lines } = run;
    if (!run.hasLetters || run.isInField || part.isWarped || part.element.closest('[aria-hidden=true],[inert]'))
      return [];
    const cut = cutOf(run);
    if (!cut) return [];
    const { clip, axis } = cut;
    const clipper = clip.part;
    const whole = lines.reduce(union);
    const isGone = !lines.some((line) => hasSize(intersection(line, clip.rect)));
    if (clipper) {
      if (!hasSize(clip.reach) || !hasSize(clipper.rect) || (isGone && !isPushedOut(part, clipper, axis))) return [];
      if (deliberate.byElement(part, clipper, axis)) return [];
    } else if (deliberate.byPage(part, isGone)) return [];

    const name = capitalised(nameOfText(part, text));
    if (!clipper) {
      const isAbove = axis === 'y';
      const edge = isAbove ? 'top' : whole.left < clip.rect.left ? 'left' : 'right';
      // What is gone is shown at the edge that it went over.
      const x = Math.min(Math.max(whole.left, clip.rect.left), clip.rect.right - widthOf(whole));
      const place = new DOMRect(x, Math.max(whole.top, clip.rect.top), widthOf(whole), heightOf(whole));
      return {
        kind: 'clipped-text',
        summary: `${name} is pushed off the ${edge} edge of the page`,
        cause: `${edge} ${withoutNumbers(text)}`,
        ...identityOf(part, text, edge),
        ...placeOf(place, clip.window),
      };
    }
    const size =
      axis === 'x' ? `${Math.round(widthOf(clipper.rect))} px wide` : `${Math.round(heightOf(clipper.rect))} px high`;
    const box = clipper === part.block ? 'its box' : selectorOf(clipper);
    const isNamed = clipper.element.matches('[id],[class]');
    return {
      kind: 'clipped-text',
      summary: `${name} is cut off by ${box}, which is ${size}`,
      cause: `${axis} ${signatureOf(clipper)} ${isNamed ? '' : withoutNumbers(firstTextIn(clipper))}`,
      ...identityOf(part, text, `${signatureOf(clipper)} ${size}`),
      ...placeOf(isGone ? clipper.rect : whole, clip.window),
    };
  });
}
