// Makes a page that may be scrolled look as one tall image of it should.
import { hovered } from '../pointer.ts';
import { ancestors } from '../tree.ts';
import type { Undo } from './mute.ts';
import { restyle, undoAll } from './restyle.ts';
import { keepScroll, mainScrollers, renderDeferred, unfoldMain, unfoldPanes } from './unfold.ts';

/** A frame keeps its scroll position, which is part of how its holder looks. */
export function layOut(elements: Element[], keepsHover: boolean): Undo[] {
  if (window !== window.top) return renderDeferred(elements);
  const scroller = document.scrollingElement ?? document.documentElement;
  const target = keepsHover ? hovered() : undefined;
  const place = target?.getBoundingClientRect().top ?? 0;
  const putBack = keepScroll(scroller);
  const deferred = renderDeferred(elements);
  if (!target) scroller.scrollTo({ top: 0, left: 0, behavior: 'instant' });
  const unfolded = [putBack, ...unfoldMain(mainScrollers(elements)), ...unfoldPanes(elements)];
  if (!target) return [putBack, ...deferred, ...unfolded];
  // The pointer cannot follow its element beyond the window, so the element stays under the pointer.
  const drift = (): number => target.getBoundingClientRect().top - place;
  scroller.scrollBy({ top: drift(), behavior: 'instant' });
  if (Math.abs(drift()) > 1) undoAll(unfolded);
  return [putBack, ...deferred, ...unfolded, ...(scrollY > 0 ? unstick(elements, target) : [])];
}

/** Puts sticky elements and fixed bars where they would be at the top of the page, without scrolling there. */
function unstick(elements: Element[], target: Element): Undo[] {
  const around = new Set([target, ...ancestors(target)]);
  return elements.flatMap((element) => {
    const { position, translate } = getComputedStyle(element);
    if (around.has(element)) return [];
    if (position === 'sticky') return restyle(element, { top: 'auto', bottom: 'auto' });
    if (position !== 'fixed' || translate !== 'none' || ancestors(element).some(isFixed)) return [];
    // What floats in the middle of the window, as a tooltip does, belongs to what is under it.
    const { top, bottom } = element.getBoundingClientRect();
    return top <= 1 || bottom >= innerHeight - 1 ? restyle(element, { translate: `0 ${-scrollY}px` }) : [];
  });
}

const isFixed = (element: Element): boolean => getComputedStyle(element).position === 'fixed';
