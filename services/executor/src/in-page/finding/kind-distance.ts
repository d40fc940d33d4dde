// For each kind of the grammar: the elements that are one, and those that people also call so.
import { classed, inputs, roles, SELECTORS } from '../kinds.ts';
import { ancestors, renderedParent } from '../tree.ts';
import { hasMarkupWord } from './markup-words.ts';
import { type Tone, toneOf } from './messages.ts';
import { CELL, isColumnHeader, isDataRow, ROW, TABLE } from './tables.ts';

type Test = string | ((element: Element) => boolean);

const { button, link, option, radio, heading } = SELECTORS;
const TAB = roles('tab');
export const PICTURE = `img,svg,i,picture,canvas,${roles('img')},[class*=icon i]`;

/** No control by its markup, but it is made to be clicked. */
export function looksClickable(element: Element): boolean {
  if (element.matches('[onclick]')) return true;
  const parent = renderedParent(element);
  const points = (each: Element): boolean => getComputedStyle(each).cursor === 'pointer';
  return points(element) && !(parent && points(parent)) && !element.matches('input,select,textarea');
}

const floats = (element: Element): boolean => /fixed|absolute/.test(getComputedStyle(element).position);

function looksLikeDialog(element: Element): boolean {
  if (element.matches(`html,body,${SELECTORS.control}`) || !element.textContent?.trim()) return false;
  if (hasMarkupWord(element, /^(modal|dialog|popup|lightbox|drawer|offcanva|popover)$/))
    return floats(element) || ancestors(element).slice(0, 2).some(floats);
  const { position, backgroundColor } = getComputedStyle(element);
  return (
    position === 'fixed' && /^rgba\(.*, 0\.\d+\)$/.test(backgroundColor) && element.clientHeight >= innerHeight - 1
  );
}

export const isDialog = (element: Element): boolean => element.matches(SELECTORS.dialog) || looksLikeDialog(element);

export function looksLikeHeading(element: Element): boolean {
  if (element.matches(`${heading},summary`)) return true;
  if (!element.textContent?.trim() || element.childElementCount > 3) return false;
  const isLarge = Number.parseFloat(getComputedStyle(element).fontSize) >= 20;
  return isLarge || hasMarkupWord(element, /^(title|heading|headline|header)$/);
}

function isSpinner(element: Element): boolean {
  if (element.matches('[aria-busy=true],progress:not([value]),[role=progressbar]:not([aria-valuenow])')) return true;
  if (element.matches('html,body,img[loading]')) return false;
  const saysSo =
    element.childElementCount === 0 && /^\s*(loading|please wait)\b.{0,20}$/i.test(element.textContent ?? '');
  return saysSo || hasMarkupWord(element, /^(spinner|spin|loader|loading|throbber|skeleton)$/);
}

const orClickable =
  (selector: string) =>
  (element: Element): boolean =>
    element.matches(selector) || looksClickable(element);
const withTone =
  (tone: Tone) =>
  (element: Element): boolean =>
    toneOf(element) === tone;

const PARTS: Record<string, Test[]> = {
  button: [`${button},.btn,.button`, orClickable(`${link},${option},${TAB}`)],
  link: [link, orClickable(`${button},${option},${TAB}`)],
  field: [`${SELECTORS.field},${inputs('file')}`],
  checkbox: [SELECTORS.checkbox, '[aria-pressed]'],
  radio: [radio],
  dropdown: [SELECTORS.selectable, orClickable(`${button},${link},input[list],input[readonly]`)],
  tab: [TAB, orClickable(`${button},${link}`)],
  option: [option, orClickable(`${button},${link},${SELECTORS.checkable},${TAB},li`)],
  heading: [heading, looksLikeHeading],
  image: [`img,svg,canvas,${roles('img')}`],
  icon: [`${button},${link}`, PICTURE],
  slider: [`${inputs('range')},${roles('slider')}`],
  'column header': [isColumnHeader, 'th'],
  column: [isColumnHeader],
  cell: [(element) => element.matches(CELL) && !isColumnHeader(element)],
  tooltip: [roles('tooltip'), (element) => hasMarkupWord(element, /^(tooltip|tippy|popover)$/) && floats(element)],
  spinner: [isSpinner],
};

const MESSAGES: Record<string, Test[]> = {
  message: [(element) => toneOf(element) !== undefined],
  'error message': [withTone('error')],
  'success message': [withTone('success')],
  'warning message': [withTone('warning')],
};

const CONTAINERS: Record<string, Test[]> = {
  row: [isDataRow, `li,${roles('listitem')},${classed('row')}`, ROW],
  item: [`li,${roles('listitem')},${option}`, `${classed('item')},[class$=_item]`, isDataRow],
  card: [`article,${classed('card tile')}`, 'li,section'],
  dialog: [SELECTORS.dialog, looksLikeDialog],
  form: [`form,${roles('form search')}`, 'fieldset'],
  section: [`section,fieldset,details,aside,${roles('region group tabpanel')}`, classed('section panel card')],
  table: [TABLE],
  list: [`ul,ol,dl,${roles('list listbox')}`, `${classed('list')},${TABLE}`],
  menu: [`menu,${roles('menu menubar')}`, `nav,${classed('menu')},[class*=contextmenu i],${roles('listbox')}`],
  navigation: [`nav,${roles('navigation')}`, classed('nav navbar')],
  toolbar: [roles('toolbar'), classed('toolbar'), classed('menu menubar')],
  sidebar: [`aside,${roles('complementary')},${classed('sidebar sidenav')}`],
  header: [`header,${roles('banner')}`, `${classed('header topbar navbar')},th,${heading}`],
  footer: [`footer,${roles('contentinfo')}`, classed('footer')],
};

const KINDS = new Map(Object.entries({ ...PARTS, ...MESSAGES, ...CONTAINERS }));

export const isContainerKind = (kind: string): boolean => Object.hasOwn(CONTAINERS, kind);
export const isMessageKind = (kind: string): boolean => Object.hasOwn(MESSAGES, kind) || kind === 'tooltip';
export const isRecordKind = (kind: string): boolean => ['row', 'item', 'card'].includes(kind);

/** 0 for an element of the kind, more for one that passes for it, undefined for any other. */
export function kindDistance(element: Element, kind: string): number | undefined {
  if (kind === '') return 0;
  const tests = KINDS.get(kind) ?? [];
  const distance = tests.findIndex((test) => (typeof test === 'string' ? element.matches(test) : test(element)));
  return distance === -1 ? undefined : distance;
}
