// Whether a box cuts its text off on purpose.
import { SELECTORS } from '../kinds.ts';
import { SLIDING_WORDS } from './deliberate-covers.ts';
import { firstIn, lineage, type Part } from './layout.ts';
import { heightOf, intersection, widthOf } from './rectangles.ts';

export type Axis = 'x' | 'y';

const FOLDING_WORDS =
  /\b(collaps\w*|accordion|expand\w*|fold\w*|clamp\w*|truncat\w*|excerpt|teaser|preview|fade|more|scroll\w*|ps|progress)\b/;
const DRAWER_WORDS = /\b(drawer|off ?canvas|side ?(bar|nav)|skip|sr only|visually ?hidden)\b/;
const UNFOLDS =
  /\b(more|expand|full|show all|see all|view all|continue reading)\b|^([‹›<>←→❮❯]|(next|previous)( slide)?)$/i;
const SIBLINGS_SEEN = 20;

function isTruncated({ style }: Part, axis: Axis): boolean {
  return (
    (axis === 'x' && style.textOverflow !== 'clip') || style.webkitLineClamp !== 'none' || style.maskImage !== 'none'
  );
}

/** Text that gives way to a picture, for screen readers and search engines. */
function isIndentedAway({ style, rect }: Part): boolean {
  const indent = Math.abs(Number.parseFloat(style.textIndent));
  return indent >= (style.textIndent.endsWith('%') ? 100 : widthOf(rect)) && indent > 0;
}

function slides({ words, element, style }: Part): boolean {
  return SLIDING_WORDS.test(words) || element.hasAttribute('aria-roledescription') || style.animationName !== 'none';
}

const isShifted = ({ style }: Part): boolean => style.transform !== 'none' || style.translate !== 'none';

/** One of several boxes of one size that follow each other along the axis. */
function isSlide(part: Part, clipper: Part, axis: Axis): boolean {
  const [length, start] = axis === 'x' ? [widthOf, 'left' as const] : [heightOf, 'top' as const];
  const share = length(part.rect) / length(clipper.rect);
  const isLarge = share >= 0.9 || (axis === 'x' && share >= 0.1 && heightOf(part.rect) >= 60);
  if (!isLarge || part.block !== part || part.style.display.startsWith('table-')) return false;
  return (part.parent?.children ?? [])
    .slice(0, SIBLINGS_SEEN)
    .some(
      ({ element, rect }) =>
        element.localName === part.element.localName &&
        Math.abs(length(rect) - length(part.rect)) < 2 &&
        Math.abs(rect[start] - part.rect[start]) >= length(rect) - 2,
    );
}

function siblingsAround(part: Part): Part[] {
  const siblings = part.parent?.children ?? [];
  // Its neighbours are looked for in short lists only.
  const index = siblings.slice(0, 500).indexOf(part);
  return index === -1
    ? []
    : [siblings[index - 1], siblings[index + 1], siblings[index + 2]].flatMap((each) => each ?? []);
}

/** A fade over its edge, a control that shows the rest, or a size that is animated. */
function canUnfold(clipper: Part): boolean {
  const { element, words, style, rect } = clipper;
  if (FOLDING_WORDS.test(words) || element.scrollLeft !== 0 || element.scrollTop !== 0) return true;
  if (style.scrollSnapType !== 'none' || /height|width/.test(style.transitionProperty)) return true;
  const beside = siblingsAround(clipper).flatMap((part) => [part, ...firstIn(part, 3)]);
  const floating = firstIn(clipper).filter(({ floater }) => floater !== clipper.floater);
  return [...beside, ...floating].some((part) => {
    if (part.style.backgroundImage.includes('gradient(') && !part.hasContent)
      return heightOf(intersection(part.rect, rect)) > 0;
    const label = part.element.getAttribute('aria-label') ?? part.element.textContent ?? '';
    const isControl = part.element.matches(`${SELECTORS.control},label`);
    return isControl && (part.element.matches('[aria-expanded=false]') || UNFOLDS.test(label.trim()));
  });
}

export class DeliberateClips {
  private readonly unfolding = new Map<Part, boolean>();

  byElement(text: Part, clipper: Part, axis: Axis): boolean {
    const inside = lineage(text, clipper);
    const all = [...inside, clipper];
    if (all.some((part) => isTruncated(part, axis) || isIndentedAway(part) || slides(part))) return true;
    if (inside.some((part) => isShifted(part) || isSlide(part, clipper, axis))) return true;
    const isRail = axis === 'x' && widthOf(clipper.rect) < 100;
    if (
      isRail &&
      lineage(clipper)
        .slice(0, 5)
        .some((part) => part.element.matches('nav,aside'))
    )
      return true;
    const unfolds = this.unfolding.get(clipper) ?? canUnfold(clipper);
    this.unfolding.set(clipper, unfolds);
    return unfolds;
  }

  /** `isGone`: none of the text is left on the page. */
  byPage(text: Part, isGone: boolean): boolean {
    const around = lineage(text).filter(({ element }) => !element.matches('html,body'));
    const isOut = ({ rect }: Part): boolean => rect.left < -1 || rect.right > innerWidth + 1 || rect.top + scrollY < -1;
    const isDrawer = (part: Part): boolean =>
      isOut(part) && (DRAWER_WORDS.test(part.words) || (isGone && part.element.matches('nav,aside')));
    if (around.some((part) => isIndentedAway(part) || slides(part) || isDrawer(part))) return true;
    if (!isGone) return around.some((part) => isShifted(part) && part.floater !== undefined);
    const isParked = ({ rect }: Part): boolean =>
      Math.abs(rect.right) <= 2 || Math.abs(rect.left - innerWidth) <= 2 || Math.abs(rect.bottom + scrollY) <= 2;
    const isFar = text.rect.left < -900 || text.rect.top + scrollY < -900;
    return isFar || text.floater !== undefined || around.some((part) => isShifted(part) || isParked(part));
  }
}
