// What `The total should be "$38.00"` looks at.
import type { ElementQuery } from '@visual-uat/contracts';
import { type Fit, find, poolFor } from './find.ts';
import { SELECTORS } from './kinds.ts';
import { identifiersOf } from './names.ts';
import { normalise, plainName } from './text-match.ts';
import { innermost, renderedParent } from './tree.ts';
import { isVisible } from './visibility.ts';
import { visibleText } from './visible-text.ts';

interface Value {
  element: Element;
  /** The ways to read it: "$38.00", and with its label, "Total: $38.00". */
  readings: string[];
}

export type Content = Fit & Value;

/** Below any element that carries the name itself. */
const LABELLED_RANK = 200;

export function findContent(query: ElementQuery): Content[] {
  const fits = find(query, 'any');
  const withValue = (fit: Fit): Content => ({ ...fit, ...valueIn(fit.element) });
  if (query.kind || query.selector) return fits.map(withValue);

  // With no kind, the name is a label, and what it labels is wanted. A link or button of that name only leads there.
  const name = plainName(query.name);
  const isLabel = (element: Element): boolean => plainName(visibleText(element)) === name;
  const named = fits.filter(
    ({ element }) => element.matches(SELECTORS.field) || !(element.matches(SELECTORS.control) || isLabel(element)),
  );
  if (named.length > 0) return named.map(withValue);

  const pool = poolFor(query, 'any').filter(
    (element) => !element.closest(SELECTORS.control) || element.matches(SELECTORS.field),
  );
  const short = pool.filter((element) => element.childElementCount < 10 && (element.textContent?.length ?? 0) < 1000);
  const ways = [
    (): Value[] => short.filter(isLabel).flatMap(besideLabel),
    (): Value[] => short.flatMap((element) => afterLabel(element, name)),
    (): Value[] =>
      pool.filter((element) => identifiersOf(element).map(normalise).includes(name) && isVisible(element)).map(valueIn),
  ];
  for (const [index, way] of ways.entries()) {
    const values = new Map(way().map((value) => [value.element, value]));
    const found = innermost([...values.keys()]).flatMap((element) => values.get(element) ?? []);
    if (found.length > 0) return found.map((value) => ({ ...value, rank: LABELLED_RANK + index, loose: true }));
  }
  return [];
}

function valueIn(element: Element): Value {
  if (element instanceof HTMLInputElement && element.matches(SELECTORS.checkable)) {
    return { element, readings: [element.checked ? 'checked' : 'unchecked'] };
  }
  const isTyped = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  return { element, readings: [isTyped ? element.value : visibleText(element)] };
}

/** A term's definition, the cells after a row's header, or the rest of the box that a label opens. */
function besideLabel(label: Element): Value[] {
  const box = renderedParent(label);
  if (!box) return [];
  const siblings = [...box.children].filter((sibling) => sibling.checkVisibility());
  const following = siblings.slice(siblings.indexOf(label) + 1);
  if (label.matches('dt'))
    return following
      .slice(0, 1)
      .filter((sibling) => sibling.matches('dd'))
      .map(valueIn);
  if (label.matches('th,td')) {
    const namesColumns =
      box.closest('thead') || (box instanceof HTMLTableRowElement && box.rowIndex === 0 && !box.querySelector('td'));
    return namesColumns ? [] : following.filter((cell) => visibleText(cell) !== '').map(valueIn);
  }

  const [whole, own] = [visibleText(box), visibleText(label)];
  const isHeading = label.matches(SELECTORS.heading);
  if (whole === own) return [];
  if (whole.startsWith(own) && (siblings.length <= 2 || isHeading)) {
    return [{ element: box, readings: [whole.slice(own.length).replace(/^[\s:]+/, ''), whole] }];
  }
  // In a run of labels and values, a label in an even place may as well belong to the value before it.
  const opensPair = own.endsWith(':') || siblings.indexOf(label) % 2 === 0;
  return opensPair && !isHeading ? following.slice(0, 1).map(valueIn) : [];
}

/** "Total: $38.00" or "Total $38.00" in one piece of text. */
function afterLabel(element: Element, name: string): Value[] {
  const text = normalise(visibleText(element));
  const value = text.startsWith(name)
    ? /^(?: ?: ?| (?=[-−]?\p{Sc}?\d))(.+)$/u.exec(text.slice(name.length))?.[1]
    : undefined;
  return value === undefined ? [] : [{ element, readings: [value, text] }];
}
