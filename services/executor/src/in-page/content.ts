// What `The total should be "$38.00"` looks at.
import type { ElementQuery } from '@visual-uat/contracts';
import { type Fit, find, poolFor } from './find.ts';
import { SELECTORS } from './kinds.ts';
import { identifiersOf } from './names.ts';
import { normalise, plainName } from './text-match.ts';
import { innermost, renderedParent } from './tree.ts';
import { isVisible } from './visibility.ts';
import { visibleText } from './visible-text.ts';

export interface Content extends Fit {
  /** The ways to read it: "$38.00", and with its label, "Total: $38.00". */
  readings: string[];
}

export function findContent(query: ElementQuery): Content[] {
  const fits = find(query, 'any');
  const withOwn = (fit: Fit): Content => ({ ...fit, readings: [contentOf(fit.element)] });
  if (query.kind || query.selector) return fits.map(withOwn);

  // With no kind, the name is a label, and what it labels is wanted.
  const isLabel = ({ element }: Fit): boolean =>
    !element.matches(SELECTORS.field) && plainName(visibleText(element)) === plainName(query.name);
  const named = fits.filter((fit) => !isLabel(fit));
  if (named.length > 0) return named.map(withOwn);

  const { pool } = poolFor(query, 'any');
  const short = pool.filter((element) => element.childElementCount < 10 && (element.textContent?.length ?? 0) < 1000);
  const name = plainName(query.name);
  const ways = [
    () => read(short, (element) => (plainName(visibleText(element)) === name ? besideLabel(element) : undefined)),
    () => read(short, (element) => afterLabel(element, name)),
    () =>
      read(pool, (element) =>
        identifiersOf(element).map(normalise).includes(name) ? [contentOf(element)] : undefined,
      ),
  ];
  for (const [index, way] of ways.entries()) {
    const found = way();
    if (found.length > 0) return found.map((content) => ({ ...content, rank: 200 + index, loose: true }));
  }
  return [];
}

function read(
  pool: Element[],
  readingsOf: (element: Element) => string[] | undefined,
): Pick<Content, 'element' | 'readings'>[] {
  const found = new Map(
    pool.flatMap((element) => {
      const readings = readingsOf(element);
      return readings && isVisible(element) ? [[element, readings] as const] : [];
    }),
  );
  return innermost([...found.keys()]).map((element) => ({ element, readings: found.get(element) ?? [] }));
}

export function contentOf(element: Element): string {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement
    ? element.value
    : visibleText(element);
}

/** A term's definition, a row header's cell, or the rest of the box that a label opens. */
function besideLabel(label: Element): string[] | undefined {
  if (label.closest(`${SELECTORS.control},thead`)) return undefined;
  if (label.matches('dt,th,td')) {
    const cells = [...(label.parentElement?.children ?? [])].filter(isVisible);
    const value = cells.slice(cells.indexOf(label) + 1).find((cell) => label.matches('dt') || visibleText(cell) !== '');
    return value?.matches('dd,td') || value === cells.at(-1) ? value && [visibleText(value)] : undefined;
  }
  const box = renderedParent(label);
  const [whole, own] = [box ? visibleText(box) : '', visibleText(label)];
  if (whole === own) return undefined;
  if (box && whole.startsWith(own) && (box.childElementCount <= 2 || label.matches(SELECTORS.heading))) {
    return [whole.slice(own.length).replace(/^[\s:]+/, ''), whole];
  }
  return label.nextElementSibling && !label.matches(SELECTORS.heading)
    ? [visibleText(label.nextElementSibling)]
    : undefined;
}

/** "Total: $38.00" or "Total $38.00" in one piece of text. */
function afterLabel(element: Element, name: string): string[] | undefined {
  const text = normalise(visibleText(element));
  const value = text.startsWith(name)
    ? /^(?: ?: ?| (?=[-−]?\p{Sc}?\d))(.+)$/u.exec(text.slice(name.length))?.[1]
    : undefined;
  return value === undefined ? undefined : [value, text];
}
