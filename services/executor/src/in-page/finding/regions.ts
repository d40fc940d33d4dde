// Rows, cards and sections on pages whose markup does not say where they begin and end.
import { SELECTORS } from '../kinds.ts';
import { ancestors, descendants, innermost, renderedParent } from '../tree.ts';
import { isVisible } from '../visibility.ts';
import { visibleText } from '../visible-text.ts';
import { fitsByName, type Naming } from './by-name.ts';
import { type Fit, preferring } from './fit.ts';
import { isRecordKind, kindDistance, looksLikeHeading } from './kind-distance.ts';
import { ROW } from './tables.ts';

const GRID_CLASS = /^(odd|even|active|selected|first|last|is-.*|completed|done)$/;

export function shapeOf(element: Element): string {
  return [element.localName, ...[...element.classList].filter((name) => !GRID_CLASS.test(name)).sort()].join('.');
}

function isRepeated(element: Element): boolean {
  const siblings = [...(element.parentElement?.children ?? [])];
  return siblings.some((other) => other !== element && shapeOf(other) === shapeOf(element));
}

/** Whether a box has anything to see besides this part of it. */
function holdsMore(box: Element, part: Element): boolean {
  if (visibleText(box) !== visibleText(part)) return true;
  return descendants(box).some(
    (each) => each.matches(SELECTORS.control) && !part.contains(each) && !each.contains(part) && isVisible(each),
  );
}

/** The row or card that a text is in. */
export function recordAround(label: Element): Element | undefined {
  const boxes = ancestors(label).filter((box) => !box.matches('html,body,main') && holdsMore(box, label));
  const [smallest] = boxes;
  return boxes.slice(0, 3).find((box) => box.matches(SELECTORS.record) || isRepeated(box)) ?? smallest;
}

/** A heading with what follows it, up to the next one like it. */
export function sectionUnder(label: Element): Element[] {
  let head = ancestors(label).find((holder) => holder.matches(`${SELECTORS.heading},summary`)) ?? label;
  for (let box = renderedParent(head); box && !box.matches('body'); box = renderedParent(box)) {
    // A title bar, with its buttons, is still the head.
    const isBar = box.getBoundingClientRect().height < 3 * head.getBoundingClientRect().height && looksLikeHeading(box);
    if ((holdsMore(box, head) && !isBar) || box.matches('section,article,details,fieldset,.card')) break;
    if (isRepeated(box) && box.nextElementSibling?.querySelector(label.localName) && box.childElementCount > 1) break;
    head = box;
  }
  const box = renderedParent(head);
  if (!box) return [head];
  const siblings = [...box.children];
  const isPeer = (other: Element): boolean =>
    /^h\d$/.test(head.localName)
      ? /^h\d$/.test(other.localName) && other.localName <= head.localName
      : shapeOf(other) === shapeOf(head) && looksLikeHeading(other);
  if (!siblings.some((other) => other !== head && isPeer(other)) && !box.matches('body,main')) return [box];
  const following = siblings.slice(siblings.indexOf(head) + 1);
  const end = following.findIndex(isPeer);
  return [head, ...(end === -1 ? following : following.slice(0, end))];
}

/** The containers that a text of that name heads, or is in. */
export function fitsByLabel(pool: Element[], naming: Naming, { headingsOnly = false } = {}): Fit[] {
  const { kind } = naming;
  const named = ['', 'heading'].flatMap((kind) => fitsByName(pool, { ...naming, kind }));
  const texts = innermost([...new Set(named.map(({ element }) => element))]);
  const heads = (text: Element): boolean => [text, ...ancestors(text).slice(0, 2)].some(looksLikeHeading);
  const labels = headingsOnly ? texts.filter(heads) : preferring(texts, heads);
  // Beside a real table, not any text makes a row.
  const hasRows = kind === 'row' && pool.some((element) => element.matches(ROW) && isVisible(element));
  return labels.flatMap((label): Fit[] => {
    const extent = isRecordKind(kind) ? [recordAround(label) ?? label] : sectionUnder(label);
    const [element = label] = extent;
    if (hasRows && !element.matches(SELECTORS.record) && !(element !== label && isRepeated(element))) return [];
    if (isRecordKind(kind)) return label.closest('nav') ? [] : [{ element, rank: 0, loose: false }];
    if (kind === 'section')
      return label.closest('nav,a[href]:not([href^="#"])') ? [] : [{ element, extent, rank: 0, loose: false }];
    const parts = extent.flatMap((part) => [part, ...descendants(part)]);
    const held = parts.find((part) => kindDistance(part, kind) !== undefined && isVisible(part));
    if (held) return [{ element: held, rank: 0, loose: false }];
    const hasFields = kind === 'form' && heads(label) && parts.some((part) => part.matches(SELECTORS.field));
    return hasFields ? [{ element, extent, rank: 0, loose: false }] : [];
  });
}

/** A table in a row of another table, as layouts have it, is one row. */
export function wholeRecord(record: Element, kind: string): Element {
  const text = visibleText(record);
  const wrappers = ancestors(record)
    .slice(0, 8)
    .filter((holder) => kindDistance(holder, kind) === kindDistance(record, kind));
  return wrappers.findLast((holder) => visibleText(holder) === text) ?? record;
}
