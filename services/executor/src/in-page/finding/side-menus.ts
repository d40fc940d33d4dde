// "The left-hand menu" is a column of links on that side, whatever its markup.
import type { ElementQuery } from '@visual-uat/contracts';
import { SELECTORS } from '../kinds.ts';
import { outermost } from '../tree.ts';
import type { Fit } from './fit.ts';

export function sideMenusIn(pool: Element[], { name, kind, side }: ElementQuery): Fit[] {
  if (name || !['menu', 'navigation', 'sidebar'].includes(kind) || !['left', 'right'].includes(side)) return [];
  const isOnThatSide = ({ left, right }: DOMRect): boolean =>
    side === 'left' ? right <= innerWidth / 2 : left >= innerWidth / 2;
  const isColumn = (element: Element): boolean => {
    const [first, second] = [...element.querySelectorAll(SELECTORS.link)].map((link) => link.getBoundingClientRect());
    return first !== undefined && second !== undefined && first.height > 0 && second.top >= first.bottom - 1;
  };
  const columns = pool.filter((element) => isOnThatSide(element.getBoundingClientRect()) && isColumn(element));
  return outermost(columns).map((element) => ({ element, rank: 0, loose: false }));
}
