import { SELECTORS } from '../kinds.ts';
import { labelsOf } from '../names.ts';
import { CODE_EDITORS } from '../typing.ts';
import { isVisible } from '../visibility.ts';

/** A styled checkbox is often transparent or hidden, behind a label that does the showing. So is a code editor's field. */
export function isReachable(element: Element): boolean {
  if (isVisible(element)) return true;
  const editor = element.matches('textarea') && element.checkVisibility() && element.closest(CODE_EDITORS);
  if (editor) return isVisible(editor);
  if (!element.matches(SELECTORS.checkable)) return false;
  const isOnlyTransparent =
    element.checkVisibility({ checkVisibilityCSS: true }) && element.parentElement && isVisible(element.parentElement);
  return isOnlyTransparent || labelsOf(element).some(isVisible);
}
