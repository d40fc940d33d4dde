// What a dialog of the page's own says and offers.
import { elementOf } from './ids.ts';
import { SELECTORS } from './kinds.ts';
import { type Candidate, candidateOf } from './match.ts';
import { accessibleName } from './names.ts';
import { descendants, innermost } from './tree.ts';
import { isVisible } from './visibility.ts';
import { visibleText } from './visible-text.ts';

export interface DialogParts {
  text: string;
  buttons: (Candidate & { label: string })[];
  fields: Candidate[];
}

const BUTTONS =
  'button,input:is([type=button],[type=submit],[type=reset]),[role=button],.btn,.button,.close,[data-dismiss],[data-bs-dismiss]';

export function partsOfDialog(id: number): DialogParts {
  const dialog = elementOf(id);
  const inside = (selector: string): Element[] =>
    (dialog ? descendants(dialog) : []).filter((element) => element.matches(selector) && isVisible(element));
  return {
    text: dialog ? visibleText(dialog) : '',
    buttons: innermost(inside(BUTTONS)).map((button) => ({
      ...candidateOf(button),
      label: visibleText(button) || accessibleName(button) || (/close/i.test(button.className) ? 'Close' : ''),
    })),
    fields: inside(SELECTORS.typeable).map(candidateOf),
  };
}
