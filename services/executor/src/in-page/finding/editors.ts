// "The editor" is where long text is written.
import type { ElementQuery } from '@visual-uat/contracts';
import { outermost } from '../tree.ts';
import { CODE_EDITORS } from '../typing.ts';
import type { Fit, Purpose } from './fit.ts';
import { isReachable } from './reachable.ts';
import { furthest } from './ties.ts';

const NAMES = /^((left|right) )?(((rich[ -])?text|code|source|html|markdown|wysiwyg) )?editor$|^(source|code) view$/i;
const EDITABLE = 'textarea,[contenteditable]';
const LEAST_HEIGHT_PX = 60;

export const namesAnEditor = ({ name, described }: ElementQuery): boolean => described && NAMES.test(name);

export function editorsIn(pool: Element[], { name }: ElementQuery, purpose: Purpose): Fit[] {
  const isLarge = (element: Element): boolean =>
    element.matches('body') || (element.closest(CODE_EDITORS) ?? element).clientHeight >= LEAST_HEIGHT_PX;
  const editors = pool.filter((element) => element.matches(EDITABLE) && isLarge(element) && isReachable(element));
  // An editor of trees or forms has no one place to write in.
  const isWidget = (element: Element): boolean =>
    purpose === 'any' && element.matches('div[class*=editor i]') && isLarge(element) && isReachable(element);
  const found = outermost(editors.length > 0 ? editors : pool.filter(isWidget));
  const fits = found.map((element) => ({ element, rank: 0, loose: false }));
  return furthest(fits, /^(left|right)\b/i.exec(name)?.[0].toLowerCase() ?? '');
}
