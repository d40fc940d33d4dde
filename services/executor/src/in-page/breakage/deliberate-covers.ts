// Whether one thing lies over another on purpose.
import { SELECTORS } from '../kinds.ts';
import { firstIn, isShown, type Layout, lineage, type Part, shownRect } from './layout.ts';
import { compareOrders } from './paint-order.ts';
import { areaOf, coincide, hasSize, heightOf, intersection, widthOf, windowRect } from './rectangles.ts';
import { densityOf } from './surfaces.ts';

const POPUP = `${SELECTORS.dialog},[popover],[role=menu],[role=listbox]`;
const POPUP_WORDS =
  /\b(modal|dialog|(sub|mega)?menu|dropdown|pop(over|up|per)|flyout|drawer|off ?canvas|sheet|lightbox|(date)?picker|autocomplete|suggestions?|cookies?|consent|gdpr|tour)\b/;
const NOTE = '[role=tooltip],[role=alert],[role=status],[aria-live]';
const NOTE_WORDS = /\b(tooltip|tip|hint|toast(s|er|ify)?|snack ?bar|notifications?|badge|ribbon|paywall|watermark)\b/;
const DISMISSES = /^([×✕✖x]|ok(ay)?|(close|dismiss|accept|agree|allow|reject|decline|got it|no thanks)\b.*)$/i;

export const SLIDING_WORDS =
  /\b(carousel|slide[rs]?|slideshow|swiper|slick|splide|glide|flip|marquee|ticker|odometer)\b/;

const isPopup = ({ element, words }: Part): boolean => element.matches(POPUP) || POPUP_WORDS.test(words);
const isNote = ({ element, words }: Part): boolean => element.matches(NOTE) || NOTE_WORDS.test(words);
const isPinned = ({ style }: Part): boolean => style.position === 'fixed' || style.position === 'sticky';
const isBar = ({ rect }: Part): boolean => widthOf(rect) >= 0.9 * innerWidth && heightOf(rect) < innerHeight / 2;
const textIn = (part: Part): string[] => [part, ...firstIn(part)].flatMap(({ runs }) => runs.map(({ text }) => text));

function controlsIn(part: Part): Part[] {
  return firstIn(part).filter((each) => !each.isPseudo && each.element.matches(SELECTORS.control) && isShown(each));
}

function canBeDismissed(part: Part): boolean {
  const labels = controlsIn(part).map(({ element }) => element.getAttribute('aria-label') ?? element.textContent);
  return labels.some((label) => DISMISSES.test(label?.trim() ?? '')) || /cookie/i.test(textIn(part).join());
}

/** A menu or a tooltip whose markup does not say so. */
function behavesAsPopup(part: Part): boolean {
  const { element, parent, style } = part;
  const trigger = '[aria-expanded=true],details[open]>summary,:is(a,button,input,[tabindex]):is(:hover,:focus)';
  return (
    style.boxShadow !== 'none' ||
    element.matches('ul,ol,nav,aside') ||
    controlsIn(part).length > 1 ||
    canBeDismissed(part) ||
    [element.previousElementSibling, parent?.element].some((near) => near?.matches(trigger)) ||
    (parent?.style.position === 'relative' && parent.element.matches(':hover,:focus-within'))
  );
}

/** Two slides, or the two faces of a card. */
function areStacked(a: Part, b: Part): boolean {
  if ([a, b].some(({ style }) => style.backfaceVisibility === 'hidden')) return true;
  const shareClass = [...a.element.classList].some((name) => b.element.classList.contains(name));
  return (
    shareClass &&
    a.element.localName === b.element.localName &&
    (a.floater === a || /grid/.test(a.parent?.style.display ?? '')) &&
    coincide(a.rect, b.rect)
  );
}

/** Each part and its ancestors, up to the one that they share. */
export function branchesOf(a: Part, b: Part): [Part[], Part[], Part | undefined] {
  const aroundA = new Set(lineage(a));
  const shared = lineage(b).find((part) => aroundA.has(part));
  return [lineage(a, shared), lineage(b, shared), shared];
}

export class DeliberateCovers {
  private readonly openPopups: Part[];
  private readonly known = new Map<Part, boolean>();

  constructor({ parts }: Layout) {
    this.openPopups = parts.filter((part) => {
      if (!part.floater || !part.hasContent || !hasSize(shownRect(part))) return false;
      const isPanel = part.floater === part && !isBar(part) && widthOf(part.rect) >= 200 && heightOf(part.rect) >= 60;
      return isPopup(part) || (isPanel && densityOf(part) > 0.9 && (isPinned(part) || behavesAsPopup(part)));
    });
  }

  /** Whether `upper` is, or belongs to, something that is meant to lie over other things for a while. */
  excuses(upper: Part, lower: Part): boolean {
    const [over, under, shared] = branchesOf(upper, lower);
    const [outerOver, outerUnder] = [over.at(-1), under.at(-1)];
    if (outerOver && outerUnder && areStacked(outerOver, outerUnder)) return true;
    if ([outerOver, shared].some((part) => part && !part.element.matches('body') && SLIDING_WORDS.test(part.words)))
      return true;
    if (!over.some((part) => part.floater === part || isPinned(part))) return false;
    // A dropdown's name is often on the box that holds both its button and its list.
    if (shared && upper.hasContent && !shared.floater && !shared.element.matches('body') && isPopup(shared))
      return true;
    return over.some((part) => this.isOverlay(part));
  }

  private isOverlay(part: Part): boolean {
    const isOverlay = this.known.get(part) ?? (part.hasContent ? this.isOpen(part) : this.isBackdrop(part));
    this.known.set(part, isOverlay);
    return isOverlay;
  }

  private isOpen(part: Part): boolean {
    // The box that holds toasts must let clicks through.
    if (isNote(part)) return densityOf(part) > 0 || !coincide(part.rect, windowRect());
    if (isPopup(part) || isPinned(part)) return true;
    if (part.floater !== part) return false;
    const isVeil = densityOf(part) > 0 && densityOf(part) < 0.9 && coincide(part.rect, part.parent?.rect ?? part.rect);
    return isVeil || behavesAsPopup(part) || firstIn(part, 5).some((inner) => inner.hasContent && isPopup(inner));
  }

  /** A layer with nothing in it belongs to a popup that is open above it. Without one, it was left behind. */
  private isBackdrop(part: Part): boolean {
    if (areaOf(intersection(part.rect, windowRect())) < areaOf(windowRect()) / 4 && !isPinned(part)) {
      return part.opacity > 0 && isNote(part);
    }
    return this.openPopups.some(
      (popup) =>
        compareOrders(popup.stacking.order, part.stacking.order) > 0 && (isPopup(popup) || densityOf(part) > 0),
    );
  }
}

/** Whether a bar at the window's top or bottom edge lies over `lower` at every scroll position, and cannot be closed. */
export function isTrappedUnderBar(upper: Part, lower: Part): boolean {
  const [over] = branchesOf(upper, lower);
  const bar = over.findLast(({ style }) => style.position === 'fixed');
  if (!bar || !isBar(bar) || over.some((part) => isPopup(part) || isNote(part)) || canBeDismissed(bar)) return false;
  if (lower.clip.reach.top === -Infinity) return false;
  if (bar.rect.top <= 0) return lower.rect.bottom + scrollY <= bar.rect.bottom;
  const scrollLeft = (document.scrollingElement?.scrollHeight ?? 0) - innerHeight - scrollY;
  return bar.rect.bottom >= innerHeight - 1 && lower.rect.top - scrollLeft >= bar.rect.top;
}
