import { SELECTORS } from '../kinds.ts';
import { displayName, labelsOf } from '../names.ts';
import { branchesOf, type DeliberateCovers, isTrappedUnderBar } from './deliberate-covers.ts';
import { collect, type Finding, identityOf, nameOfControl, placeOf, selectorOf, signatureOf } from './findings.ts';
import { type Layout, type Part, shownRect } from './layout.ts';
import { areaOf, coincide, hasSize, intersection, pointIn, type Rect } from './rectangles.ts';
import { densityOf, holds, isAbove, type Surfaces, showsPicture } from './surfaces.ts';
import { capitalised } from './wording.ts';

const PROBES = [
  [0.2, 0.25],
  [0.8, 0.25],
  [0.2, 0.75],
  [0.8, 0.75],
];

function isOperable(part: Part): boolean {
  const { element, isPseudo, isVisible, opacity, isInactive, isIgnored, isWarped, style } = part;
  if (isPseudo || !isVisible || opacity < 0.1 || isInactive || isIgnored || isWarped) return false;
  if (!element.matches(SELECTORS.control) || element.matches('a:not([href],[role]),[tabindex="-1"]')) return false;
  return style.pointerEvents !== 'none' && (part.hasContent || !element.matches('a'));
}

/** Of a link that wraps, its first line. */
function targetOf(part: Part): Rect {
  const [first = part.rect] = part.block === part ? [] : part.element.getClientRects();
  return intersection(first, part.clip.window);
}

function blocks(cover: Part, control: Part): boolean {
  const [over, under] = branchesOf(cover, control);
  const isInside = under.length === 0;
  const isInlineAround = over.length === 0 && cover.block !== cover;
  if (isInside || isInlineAround || cover.isWarped) return false;
  if (densityOf(cover) > 0.9) return true;
  return cover.style.pointerEvents !== 'none' && !/^table-(row|.*group)/.test(cover.style.display);
}

/** A label, a styled checkbox or file input, a stretched link, a fade, or the highlighted copy of an editor's text. */
function standsIn(cover: Part, control: Part): boolean {
  const [over, , shared] = branchesOf(cover, control);
  const labels: Element[] = labelsOf(control.element);
  if ([...over, shared].some((part) => part && labels.includes(part.element))) return true;
  if (cover.style.backgroundImage.includes('gradient(') && !cover.hasContent) return true;
  const isClear = densityOf(cover) === 0;
  const isSimilar = areaOf(cover.rect) <= 4 * areaOf(control.rect);
  if (isSimilar && control.element.matches(`${SELECTORS.checkable},[type=file],[type=range]`)) return true;
  if (isClear && control.element.matches('textarea,select') && cover.hasContent && coincide(cover.rect, control.rect))
    return true;
  if (!isClear || !cover.element.matches(`${SELECTORS.control},label`) || cover.block !== cover) return false;
  if (isSimilar && !cover.hasContent) return true;
  const holder = (cover.isPseudo ? cover.parent : cover)?.element;
  const card = holder instanceof HTMLElement ? holder.offsetParent : null;
  return cover.floater === cover && card !== null && !card.matches('body,main');
}

export function coveredControls({ parts }: Layout, surfaces: Surfaces, covers: DeliberateCovers): Finding[] {
  if (parts.some(({ element }) => element.localName === 'dialog' && element.matches(':modal'))) return [];
  return collect(parts.filter(isOperable), (control) => {
    const target = targetOf(control);
    if (!hasSize(target)) return [];
    const above = surfaces
      .touching(target)
      .filter((surface) => isAbove(surface, control.stacking.order) && blocks(surface.part, control));
    const atCentre = above.filter((surface) => holds(surface, pointIn(target))).map(({ part }) => part);
    const free = PROBES.filter((probe) => !above.some((surface) => holds(surface, pointIn(target, ...probe))));
    if (atCentre.length === 0 || free.length > 1) return [];

    const isMeant = (part: Part): boolean =>
      standsIn(part, control) || (covers.excuses(part, control) && !isTrappedUnderBar(part, control));
    const cover = atCentre.find((part) => !isMeant(part));
    if (!cover) return [];
    const isClear = densityOf(cover) < 0.05 && !showsPicture(cover) && !cover.hasContent;
    const { box, doubtful } = placeOf(target, shownRect(control));
    const finding = {
      kind: 'covered-control',
      summary: `${capitalised(nameOfControl(control))} is covered by ${selectorOf(cover)}${isClear ? ', which is transparent' : ''}`,
      cause: signatureOf(cover),
      ...identityOf(control, displayName(control.element), signatureOf(cover)),
      box,
      doubtful: doubtful || atCentre.some(isMeant),
    };
    // One more control under a layer that covered others already is no new fault.
    if (/[^.:]/.test(signatureOf(cover).slice(cover.element.localName.length)))
      finding.keys.push(`under ${selectorOf(cover)}`);
    return [finding];
  });
}
