// "The editor" is where long text is written.
import type { ElementQuery } from '@visual-uat/contracts';
import { outermost } from '../tree.ts';
import { CODE_EDITORS } from '../typing.ts';
import type { Fit } from './fit.ts';
import { isReachable } from './reachable.ts';

const NAMES = /^(((rich[ -])?text|code|source|html|markdown|wysiwyg) )?editor$|^(source|code) view$/i;
const EDITABLE = 'textarea,[contenteditable]';
const LEAST_HEIGHT_PX = 60;

export const namesAnEditor = ({ name, described }: ElementQuery): boolean => described && NAMES.test(name);

export function editorsIn(pool: Element[]): Fit[] {
  const isLarge = (element: Element): boolean =>
    element.matches('body') || (element.closest(CODE_EDITORS) ?? element).clientHeight >= LEAST_HEIGHT_PX;
  const editors = pool.filter((element) => element.matches(EDITABLE) && isLarge(element) && isReachable(element));
  return outermost(editors).map((element) => ({ element, rank: 0, loose: false }));
}
