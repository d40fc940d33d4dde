// The states that checks ask about. Undefined where an element has no such state.
import { isDialog, kindDistance } from './finding/kind-distance.ts';
import { identifierWords } from './finding/markup-words.ts';
import { sectionUnder } from './finding/regions.ts';
import { SELECTORS } from './kinds.ts';
import { labelsOf } from './names.ts';
import { ancestors, descendants } from './tree.ts';
import { isVisible } from './visibility.ts';
import { ownText, visibleText } from './visible-text.ts';

type State = (element: Element) => boolean | undefined;

/** It, and the wrappers that show nothing else, as a list item around a link. */
function withWrappers(element: Element): Element[] {
  const text = visibleText(element);
  const wrappers = ancestors(element).slice(0, 3);
  const end = wrappers.findIndex(
    (holder) => visibleText(holder) !== text || holder.querySelectorAll(SELECTORS.control).length > 1,
  );
  return [element, ...(end === -1 ? wrappers : wrappers.slice(0, end))];
}

function hasStateClass(element: Element, pattern: RegExp): boolean {
  return [...element.classList].some((name) => pattern.test(name.split(/[-_]/).at(-1) ?? '') && !/:|not?-/.test(name));
}

const ofField =
  (state: State): State =>
  (element) =>
    element.matches(`${SELECTORS.field},${SELECTORS.checkable}`) ? state(element) : undefined;

export function isEnabled(element: Element): boolean {
  if (element.matches(':disabled') || element.closest('[aria-disabled=true]')) return false;
  // A link cannot be disabled but by its looks. A native control that only looks so still works.
  return (
    element.matches('button,input,select,textarea') ||
    !withWrappers(element).some((each) => hasStateClass(each, /^disabled$/))
  );
}

export function isChecked(element: Element | undefined): boolean | undefined {
  if (element?.isConnected && element.matches('[aria-pressed]')) return element.matches('[aria-pressed=true]');
  if (!element?.isConnected || !element.matches(SELECTORS.checkable)) return undefined;
  if (element.matches('[aria-checked=mixed],[type=checkbox]:indeterminate')) return undefined;
  return element instanceof HTMLInputElement ? element.checked : element.getAttribute('aria-checked') === 'true';
}

function isSelected(element: Element): boolean | undefined {
  if (element.matches(SELECTORS.checkable)) return isChecked(element);
  const row = element.matches('td,td *') ? element.closest('tr') : null;
  const parts = [...withWrappers(element), ...(row ? [row] : [])];
  const declared = parts.find((each) => each.matches('[aria-selected],[aria-pressed],[aria-current]'));
  if (declared)
    return declared.matches('[aria-selected=true],[aria-pressed=true],[aria-current]:not([aria-current=false])');
  if (parts.some((each) => hasStateClass(each, /^(active|selected|current|highlighted)$/))) return true;
  return (
    element.matches(SELECTORS.record) && isChecked(element.querySelector(SELECTORS.checkable) ?? undefined) === true
  );
}

/** The element that says whether it is open: itself, the control around it, or the first one in it. */
export function discloserOf(element: Element): Element | undefined {
  const DISCLOSER = '[aria-expanded],summary';
  const inside = element.matches(SELECTORS.dialog)
    ? undefined
    : descendants(element).find((each) => each.matches(SELECTORS.control) && isVisible(each));
  const candidates = [
    element,
    ...ancestors(element)
      .slice(0, 3)
      .filter((holder) => holder.matches(SELECTORS.control)),
    inside,
  ];
  return (
    candidates.find((each) => each?.matches(DISCLOSER)) ??
    [...element.querySelectorAll(DISCLOSER)].find((each) => element.matches(SELECTORS.heading) && isVisible(each))
  );
}

function isExpanded(element: Element): boolean | undefined {
  const isPanel =
    !element.matches(SELECTORS.control) && kindDistance(element, 'menu') !== undefined && !element.matches('nav');
  if (isDialog(element) || isPanel) return true;
  const discloser = discloserOf(element);
  // Many pages forget to keep aria-expanded true to what they show.
  const panel = document.getElementById(discloser?.getAttribute('aria-controls') ?? '');
  if (panel) return isVisible(panel);
  if (discloser) return discloser.matches('[aria-expanded=true],details[open] > summary');
  if (element.matches('.collapsed')) return false;
  if (element.matches(SELECTORS.control) || !element.closest(SELECTORS.heading)) return undefined;
  return (
    sectionUnder(element)
      .map((part) => visibleText(part))
      .join('') !== visibleText(element)
  );
}

/** Of the first text that an element shows. */
const ofText =
  (holds: (text: Element) => boolean): State =>
  (element) => {
    const shown = element.matches(SELECTORS.checkable) ? (labelsOf(element)[0] ?? element) : element;
    return holds([shown, ...descendants(shown)].find((each) => ownText(each) !== '' && isVisible(each)) ?? shown);
  };

const withLine = (line: string): State =>
  ofText((text) => [text, ...ancestors(text)].some((each) => getComputedStyle(each).textDecorationLine.includes(line)));

function isInvalid(field: Element): boolean {
  if (field.matches('[aria-invalid=true],:user-invalid,.was-validated :invalid')) return true;
  const marked = [
    field,
    ...ancestors(field)
      .slice(0, 2)
      .filter((holder) => holder.querySelectorAll(SELECTORS.field).length === 1),
  ];
  return marked.some((each) =>
    identifierWords(each).some((words) => /^(invalid|error)$/.test(words.at(-1) ?? '') && words[0] !== 'ng'),
  );
}

export const STATES = {
  enabled: isEnabled,
  checked: isChecked,
  selected: isSelected,
  focused: (element) =>
    element.matches(':focus-within') || element.closest(SELECTORS.control)?.matches(':focus') === true,
  editable: (element) =>
    element.matches(SELECTORS.field) && isEnabled(element) && !element.matches('[readonly],[aria-readonly=true]'),
  expanded: isExpanded,
  required: ofField(
    (field) =>
      field.matches(':required,[aria-required=true]') ||
      labelsOf(field).some((label) => /\*|\brequired\b/i.test(visibleText(label))),
  ),
  invalid: ofField(isInvalid),
  'struck through': withLine('line-through'),
  underlined: withLine('underline'),
  bold: ofText((text) => Number(getComputedStyle(text).fontWeight) >= 600),
  italic: ofText((text) => getComputedStyle(text).fontStyle !== 'normal'),
  masked: ofField(
    (field) =>
      field.matches('[type=password]') ||
      /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security')),
  ),
} satisfies Record<string, State>;

export type StateName = keyof typeof STATES;
