// What a rule reports, and the ways to know it again on the other side.
import type { Box } from '@visual-uat/contracts';
import { roleOf, SELECTORS } from '../kinds.ts';
import { displayName } from '../names.ts';
import { lineage, type Part } from './layout.ts';
import { hasSize, intersection, type Rect, windowRect } from './rectangles.ts';
import { quote } from './wording.ts';

export interface Finding {
  kind: string;
  summary: string;
  cause: string;
  /** Each of them alone says that two findings are the same. */
  keys: string[];
  /** Each says so only when both sides have equally many findings of the kind. */
  likenesses: string[];
  /** In the frame's page. */
  box?: Box;
  doubtful: boolean;
  /** The address of a broken image. */
  source?: string;
  /** The finding stands only if the screenshot shows no contrast in its box. */
  needsPixels?: boolean;
}

const RECORD = 'tr,li,article,[role=row],[role=listitem]';
const RECORD_WORDS = /\b(row|item|card|entry|tile|result|product|post|comment)\b/;
const MOST_FINDINGS = 200;
const NEAR_ANCESTORS = 5;
const NOUNS: Record<string, string> = { textbox: 'field', combobox: 'dropdown', cell: 'cell', columnheader: 'cell' };
const TAG_NOUNS: Record<string, string> = { p: 'paragraph', li: 'list item', label: 'label' };

/** Such as `div#sale`, `div.banner` or `<div>`. */
export function selectorOf({ element, isPseudo }: Part): string {
  const id = element.getAttribute('id');
  const [name] = element.classList;
  const mark = id ? `#${id}` : name && `.${name}`;
  const selector = mark ? element.localName + mark : `<${element.localName}>`;
  return isPseudo ? `a pseudo-element of ${selector}` : selector;
}

function nounOf({ element }: Part): string | undefined {
  if (!element.matches(`${SELECTORS.control},${SELECTORS.heading},td,th`)) return TAG_NOUNS[element.localName];
  const role = roleOf(element);
  return NOUNS[role] ?? (role || undefined);
}

/** Such as `button "Pay"`. */
export function nameOfText(part: Part, text: string): string {
  const noun = lineage(part, part.block?.parent).map(nounOf).find(Boolean);
  return `${noun ?? 'text'} ${quote(text)}`;
}

export function nameOfControl(part: Part): string {
  const name = displayName(part.element);
  return name ? `${nounOf(part) ?? 'control'} ${quote(name)}` : selectorOf(part);
}

/** What stays of an element when its text, its place and the numbers in its generated names change. */
export function signatureOf({ element, isPseudo }: Part): string {
  const names = [element.localName, element.getAttribute('id') ?? '', ...[...element.classList].sort()];
  return `${names.join('.').replace(/\d+/g, '0')}${isPseudo ? '::' : ''}`;
}

const siblingFacts = new WeakMap<Part, { place: number; alike: { count: number } }>();

/** Its place among the siblings with its tag, and how many siblings have its classes. */
function amongSiblings(part: Part): { place: number; alike: { count: number } } | undefined {
  if (siblingFacts.has(part)) return siblingFacts.get(part);
  const [places, groups] = [new Map<string, number>(), new Map<string, { count: number }>()];
  for (const sibling of part.parent?.children ?? []) {
    const [tag, signature] = [sibling.element.localName, signatureOf(sibling)];
    const [place, alike] = [(places.get(tag) ?? 0) + 1, groups.get(signature) ?? { count: 0 }];
    alike.count += 1;
    places.set(tag, place);
    groups.set(signature, alike);
    siblingFacts.set(sibling, { place, alike });
  }
  return siblingFacts.get(part);
}

function isRecord(part: Part): boolean {
  const { element, words } = part;
  if (element.matches(RECORD) || RECORD_WORDS.test(words)) return true;
  return element.classList.length > 0 && (amongSiblings(part)?.alike.count ?? 0) > 1 && part.children.length > 0;
}

/** The same for one part of every row, item or card of a list. Undefined outside a list. */
export function slotOf(part: Part): string | undefined {
  const near = lineage(part).slice(0, NEAR_ANCESTORS);
  const record = near.find(isRecord);
  if (!record) return undefined;
  const inner = lineage(part, record).map((each) => `${signatureOf(each)}:${amongSiblings(each)?.place}`);
  // A row's own classes tell its state, such as odd or selected.
  return [...inner, record.element.localName, record.parent && signatureOf(record.parent)].join('<');
}

export const withoutNumbers = (text: string): string => text.slice(0, 200).replace(/\d[\d.,]*/g, '0');

/** `fault` says how it is broken, without its text. */
export function identityOf(part: Part, text: string, fault: string): Pick<Finding, 'keys' | 'likenesses'> {
  const id = part.element.getAttribute('id');
  const slot = slotOf(part);
  const path = lineage(part).map((each) => `${each.element.localName}:${amongSiblings(each)?.place}`);
  return {
    keys: [`text ${withoutNumbers(text)}`, ...(id ? [`id ${id}`] : []), ...(slot ? [`slot ${slot} ${fault}`] : [])],
    likenesses: [`look ${signatureOf(part)} ${fault}`, `path ${path.join('<')}`],
  };
}

/** `window` is what the panes around it show. A finding that is scrolled out of them is doubtful. */
export function placeOf(rect: Rect, window: Rect): Pick<Finding, 'box' | 'doubtful'> {
  const inPanes = intersection(rect, window);
  const shown = self === top ? inPanes : intersection(inPanes, windowRect());
  const isOutOfView = shown.left >= shown.right || shown.top >= shown.bottom;
  const { left, top: upper, right, bottom } = isOutOfView && hasSize(rect) ? rect : shown;
  const [x, y] = [Math.floor(left + scrollX), Math.floor(upper + scrollY)];
  const [width, height] = [Math.ceil(right + scrollX) - x, Math.ceil(bottom + scrollY) - y];
  return { box: { x, y, width: Math.max(1, width), height: Math.max(1, height) }, doubtful: isOutOfView };
}

/** Like `flatMap`, but it stops at a number that is far more than a capture lists. */
export function collect<Item>(items: Item[], find: (item: Item, index: number) => Finding | Finding[]): Finding[] {
  const findings: Finding[] = [];
  for (const [index, item] of items.entries()) {
    if (findings.push(...[find(item, index)].flat()) >= MOST_FINDINGS) break;
  }
  return findings;
}
