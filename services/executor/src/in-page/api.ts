// All that the executor may ask of a page. Arguments and answers are plain data; elements travel as ids.
import type { ElementQuery, Fingerprint } from '@visual-uat/contracts';
import { breakageApi } from './breakage/index.ts';
import { browserApi } from './browser-api.ts';
import { captureApi } from './capture-api.ts';
import { findContent } from './content.ts';
import { type Fit, find, isReachable, type Purpose, poolFor } from './find.ts';
import { fingerprintOf } from './fingerprint.ts';
import { frameHolders } from './frames.ts';
import { elementOf, idOf } from './ids.ts';
import { SELECTORS } from './kinds.ts';
import { labelsOf } from './names.ts';
import { takeSnapshot } from './snapshot.ts';
import { normalise } from './text-match.ts';
import { descendants } from './tree.ts';
import { isVisible } from './visibility.ts';
import { visibleText } from './visible-text.ts';

export interface Candidate {
  id: number;
  fingerprint: Fingerprint;
}

export interface Match extends Candidate, Omit<Fit, 'element'> {
  enabled: boolean;
  /** Undefined for what cannot be checked, or is half checked. */
  checked: boolean | undefined;
  isField: boolean;
  isSecret: boolean;
  /** Filled by `findContent` only. */
  readings: string[];
}

const MOST_CANDIDATES = 2000;
/** Types that take a value in one standard form, whatever keys their picker expects. */
const PICKER_TYPES = ['date', 'datetime-local', 'month', 'week', 'time', 'color', 'range'];

function checkedOf(element: Element | undefined): boolean | undefined {
  if (!element?.isConnected || !element.matches(SELECTORS.checkable)) return undefined;
  if (element.matches('[aria-checked=mixed],[type=checkbox]:indeterminate')) return undefined;
  return element instanceof HTMLInputElement ? element.checked : element.getAttribute('aria-checked') === 'true';
}

function matchOf({ element, rank, loose, readings = [] }: Fit & { readings?: string[] }): Match {
  return {
    id: idOf(element),
    fingerprint: fingerprintOf(element),
    rank,
    loose,
    enabled: !element.matches(':disabled') && !element.closest('[aria-disabled=true]'),
    checked: checkedOf(element),
    isField: element.matches('input,textarea'),
    isSecret: element.matches('input[type=password]'),
    readings,
  };
}

function isSelector(text: string): boolean {
  try {
    document.createDocumentFragment().querySelector(text);
    return true;
  } catch {
    return false;
  }
}

export const api = {
  element: elementOf,
  find: (query: ElementQuery, purpose: Purpose): Match[] => find(query, purpose).map(matchOf),
  findContent: (query: ElementQuery): Match[] => findContent(query).map(matchOf),

  /** The controls that a step could have meant. */
  candidates: (query: ElementQuery, purpose: Purpose): Candidate[] =>
    poolFor(query, purpose)
      .filter((element) => element.matches(SELECTORS.control) && isReachable(element))
      .slice(0, MOST_CANDIDATES)
      .map((element) => ({ id: idOf(element), fingerprint: fingerprintOf(element) })),

  /** What to point at in order to operate an element: itself, or the label that shows in its place. */
  handleOf(id: number): number {
    const element = elementOf(id);
    const label = element && !isVisible(element) && labelsOf(element).find(isVisible);
    return label ? idOf(label) : id;
  },
  isChecked: (id: number): boolean | undefined => checkedOf(elementOf(id)),
  takesKeys(id: number): boolean {
    const element = elementOf(id);
    return !(element instanceof HTMLInputElement && PICKER_TYPES.includes(element.type));
  },
  /** Undefined for a dropdown that is not a native one. */
  optionsOf(id: number): string[] | undefined {
    const element = elementOf(id);
    return element instanceof HTMLSelectElement
      ? [...element.options].map((option) => normalise(option.label))
      : undefined;
  },

  /** Keys go to whatever has the focus, which a field behind a dialog cannot take. */
  focus(id: number): boolean {
    const element = elementOf(id);
    if (element instanceof HTMLElement) element.focus();
    return element?.matches(':focus-within') ?? false;
  },

  text: (): string => visibleText(document.documentElement),
  title: (): string => document.title,
  asksForPassword: (): boolean =>
    descendants(document.documentElement).some(
      (element) => element.matches('input[type=password]') && isVisible(element),
    ),
  invalidSelectors: (selectors: string[]): string[] => selectors.filter((selector) => !isSelector(selector)),

  frameHolders,
  takeSnapshot,
  ...captureApi,
  ...breakageApi,
  ...browserApi,
};

export type PageApi = typeof api;

declare global {
  var __visualUat: PageApi | undefined;
}
