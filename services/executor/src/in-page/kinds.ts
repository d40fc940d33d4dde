import { getRole } from 'dom-accessibility-api';

const roles = (names: string): string =>
  names
    .split(' ')
    .map((role) => `[role=${role}]`)
    .join();
const inputs = (types: string): string =>
  types
    .split(' ')
    .map((type) => `input[type=${type}]`)
    .join();
const classed = (names: string): string =>
  names
    .split(' ')
    .map((name) => `.${name},[class$="-${name}"],#${name}`)
    .join();

const BUTTON = `button,summary,${inputs('button submit reset image')},${roles('button')}`;
const LINK = `a,${roles('link')}`;
const CHECKBOX = `${inputs('checkbox')},${roles('checkbox switch menuitemcheckbox')}`;
const RADIO = `${inputs('radio')},${roles('radio menuitemradio')}`;
const DROPDOWN = `select,${roles('combobox listbox')},[aria-haspopup=listbox]`;
const OPTION = roles('option menuitem menuitemradio menuitemcheckbox treeitem');
const TYPEABLE = [
  `input:not(${inputs('button submit reset image checkbox radio file hidden')})`,
  'textarea',
  '[contenteditable]:not([contenteditable=false])',
].join();

export const SELECTORS = {
  typeable: TYPEABLE,
  selectable: DROPDOWN,
  checkable: `${CHECKBOX},${RADIO}`,
  field: `${TYPEABLE},${DROPDOWN}`,
  control: [BUTTON, LINK, CHECKBOX, RADIO, DROPDOWN, OPTION, TYPEABLE, inputs('file'), roles('tab slider')].join(),
  heading: `h1,h2,h3,h4,h5,h6,legend,caption,${roles('heading')}`,
  dialog: `dialog,${roles('dialog alertdialog')},[aria-modal=true]`,
  record: `tr,li,article,${roles('row listitem')},${classed('card')}`,
};

/** For each kind of the grammar: the elements that are one, and those that people also call so. */
const CONTROL_KINDS: Record<string, [string, string?]> = {
  button: [`${BUTTON},.btn,.button`, `${LINK},${OPTION},${roles('tab')}`],
  link: [LINK, `${BUTTON},${OPTION},${roles('tab')}`],
  field: [SELECTORS.field],
  checkbox: [CHECKBOX],
  radio: [RADIO],
  dropdown: [DROPDOWN, `${BUTTON},${LINK}`],
  tab: [roles('tab'), `${BUTTON},${LINK}`],
  option: [OPTION, `${BUTTON},${LINK},${RADIO},li`],
  heading: [SELECTORS.heading],
  image: [`img,svg,${roles('img')}`],
  icon: [`${BUTTON},${LINK}`, `img,svg,i,${roles('img')}`],
};

const CONTAINER_KINDS: Record<string, [string, string?]> = {
  row: [`tr,${roles('row')}`, `li,${roles('listitem')},${classed('row')}`],
  item: [`li,${roles('listitem')},${OPTION}`, classed('item')],
  card: [`article,${classed('card')}`, `li,section`],
  dialog: [SELECTORS.dialog, classed('modal dialog popup')],
  form: [`form,${roles('form search')}`, 'fieldset'],
  section: [`section,fieldset,details,aside,${roles('region group tabpanel')}`, classed('section panel card')],
  table: [`table,${roles('table grid')}`],
  list: [`ul,ol,dl,${roles('list listbox')}`],
  menu: [`menu,${roles('menu menubar')}`, `nav,${classed('menu')}`],
  navigation: [`nav,${roles('navigation')}`, classed('nav navbar')],
  toolbar: [roles('toolbar'), classed('toolbar')],
  sidebar: [`aside,${roles('complementary')},${classed('sidebar')}`],
  header: [`header,${roles('banner')}`, `${classed('header')},th,${SELECTORS.heading}`],
  footer: [`footer,${roles('contentinfo')}`, classed('footer')],
};

export function isContainerKind(kind: string): boolean {
  return Object.hasOwn(CONTAINER_KINDS, kind);
}

/** 0 for an element of the kind, 1 for one that passes for it, undefined for any other. */
export function kindDistance(element: Element, kind: string): number | undefined {
  if (kind === '') return 0;
  const [exact, near] = CONTROL_KINDS[kind] ?? CONTAINER_KINDS[kind] ?? [];
  if (exact && element.matches(exact)) return 0;
  return near && element.matches(near) ? 1 : undefined;
}

export function roleOf(element: Element): string {
  return getRole(element) ?? (element.matches(TYPEABLE) ? 'textbox' : '');
}
