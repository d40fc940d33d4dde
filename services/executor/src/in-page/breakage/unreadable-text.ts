import { type Colour, colourOf, contrastOf, hexOf, LEAST_CONTRAST, luminanceOf, over } from './colours.ts';
import { collect, type Finding, identityOf, nameOfText, placeOf, signatureOf } from './findings.ts';
import { type Layout, lineage, type Part } from './layout.ts';
import { intersection, pointIn, type Rect } from './rectangles.ts';
import { backgroundOf, holds, isAbove, type Surfaces, showsPicture } from './surfaces.ts';
import type { TextRun } from './text-runs.ts';
import { capitalised } from './wording.ts';

const LARGEST_TINY = 5;
/** Faint text of this size is a watermark. */
const SMALLEST_WATERMARK = 64;
const VEILED_WORDS = /\b(loading|busy|skeleton|shimmer|placeholder|spoiler|redacted|blur(red)?|watermark|spinner)\b/;
const WHITE: Colour = [255, 255, 255, 1];
const DARK_CANVAS: Colour = [18, 18, 18, 1];

/** Undefined when it is a picture. */
function canvasColour(parts: Part[]): Colour | undefined {
  const roots = parts.slice(0, 4).filter(({ element, isPseudo }) => !isPseudo && element.matches('html,body'));
  const owner = roots.find((part) => backgroundOf(part)[3] > 0 || showsPicture(part));
  const blank = /^(only )?dark( only)?$/.test(roots[0]?.style.colorScheme ?? '') ? DARK_CANVAS : WHITE;
  if (!owner) return blank;
  return showsPicture(owner) ? undefined : over(backgroundOf(owner), 1, blank);
}

function colourBehind(run: TextRun, line: Rect, surfaces: Surfaces, canvas: Colour | undefined): Colour | undefined {
  const centre = pointIn(line);
  let colour = canvas;
  for (const surface of surfaces.touching(line)) {
    if (isAbove(surface, run.order) || !holds(surface, centre)) continue;
    const { part } = surface;
    const background = backgroundOf(part);
    if (showsPicture(part)) colour = undefined;
    else if (background[3] * part.opacity === 1) colour = background;
    else colour &&= over(background, part.opacity, colour);
  }
  return colour;
}

/** A button that shows a spinner, a spoiler, the label of a disabled field, or a copy of text that is painted by another layer. */
function isVeiled({ part, isInField }: TextRun): boolean {
  const near = lineage(part).slice(0, 3);
  if (near.some(({ words, style }) => VEILED_WORDS.test(words) || style.backgroundClip === 'text')) return true;
  if (part.element instanceof HTMLLabelElement && part.element.control?.matches(':disabled')) return true;
  if (isInField && part.element.matches(':placeholder-shown')) return true;
  return (
    colourOf(part.style.webkitTextFillColor)[3] === 0 &&
    (isInField || part.children.some((child) => child.floater === child))
  );
}

export function unreadableText({ parts, runs }: Layout, surfaces: Surfaces): Finding[] {
  const canvas = canvasColour(parts);

  const faultOf = (run: TextRun, line: Rect): string | undefined => {
    const ink = colourOf(run.part.style.webkitTextFillColor);
    const behind = colourBehind(run, line, surfaces, canvas);
    if (!behind) return undefined;
    const seen = over(ink, run.part.opacity, behind);
    const contrast = contrastOf(luminanceOf(seen), luminanceOf(behind));
    if (contrast >= (run.fontSize >= SMALLEST_WATERMARK ? 1.03 : LEAST_CONTRAST)) return undefined;
    return ink[3] === 0 ? 'its color is transparent' : `color ${hexOf(seen)} on ${hexOf(behind)}`;
  };

  return collect(runs, (run) => {
    const { part, text, lines, clip, fontSize } = run;
    if (!run.hasLetters || part.isInactive || part.isWarped) return [];
    const line = lines.find((each) => {
      const { left, top, right, bottom } = intersection(each, clip.reach);
      return right - left > 2 && bottom > top;
    });
    if (!line) return [];
    const isTiny = fontSize <= LARGEST_TINY;
    const fault = isTiny ? `font-size ${Number(fontSize.toFixed(1))}px` : faultOf(run, line);
    if (!fault || isVeiled(run)) return [];
    return [
      {
        kind: 'unreadable-text',
        summary: `${capitalised(nameOfText(part, text))} is unreadable: ${fault}`,
        cause: `${fault} ${signatureOf(part)}`,
        ...identityOf(part, text, fault),
        ...placeOf(line, clip.window),
        needsPixels: !isTiny,
      },
    ];
  });
}
