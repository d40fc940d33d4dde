import { getRole } from 'dom-accessibility-api';

export const roles = (names: string): string =>
  names
    .split(' ')
    .map((role) => `[role=${role}]`)
    .join();
export const inputs = (types: string): string =>
  types
    .split(' ')
    .map((type) => `input[type=${type}]`)
    .join();
export const classed = (names: string): string =>
  names
    .split(' ')
    .map((name) => `.${name},[class$="-${name}"],[class*="-${name} "],#${name}`)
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
  button: BUTTON,
  link: LINK,
  checkbox: CHECKBOX,
  radio: RADIO,
  option: OPTION,
  typeable: TYPEABLE,
  selectable: DROPDOWN,
  checkable: `${CHECKBOX},${RADIO}`,
  field: `${TYPEABLE},${DROPDOWN}`,
  control: [BUTTON, LINK, CHECKBOX, RADIO, DROPDOWN, OPTION, TYPEABLE, inputs('file'), roles('tab slider')].join(),
  heading: `h1,h2,h3,h4,h5,h6,legend,caption,${roles('heading')}`,
  dialog: `dialog,${roles('dialog alertdialog')},[aria-modal=true]`,
  record: `tr,li,article,${roles('row listitem')},${classed('card')}`,
};

export function roleOf(element: Element): string {
  return getRole(element) ?? (element.matches(TYPEABLE) ? 'textbox' : '');
}
