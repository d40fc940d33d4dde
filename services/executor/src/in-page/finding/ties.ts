// When several elements fit, a person may still be in no doubt. Rows that look alike are never chosen among.
import type { ElementQuery } from '@visual-uat/contracts';
import { roles, SELECTORS } from '../kinds.ts';
import { hasJustAppeared } from '../pointer.ts';
import { ancestors } from '../tree.ts';
import { isFurniture } from './collections.ts';
import { type Fit, preferring } from './fit.ts';
import { isDialog, isRecordKind } from './kind-distance.ts';
import { shapeOf } from './regions.ts';

const MOST_TIED = 50;
const POPUP = `${roles('menu listbox')},.dropdown-menu,[class*=contextmenu i],:popover-open`;

let lastField: Element | undefined;

export function noteField(field: Element): void {
  lastField = field;
}

export const lastUsedField = (): Element | undefined => (lastField?.isConnected ? lastField : undefined);

/** With a dialog open, a person means what is in it. */
export function inOpenDialog(fits: Fit[]): Fit[] {
  if (fits.length < 2) return fits;
  const test = fits.length > MOST_TIED ? (holder: Element) => holder.matches(SELECTORS.dialog) : isDialog;
  return preferring(fits, ({ element }) => ancestors(element).some(test));
}

export function settleTie(tied: Fit[], { side, near, kind }: ElementQuery): Fit[] {
  if (tied.length < 2 || tied.length > MOST_TIED) return tied;
  let fits = side && !near ? tied.filter(({ element }) => isInPartOfWindow(element, side)) : tied;
  if (fits.length === 0) return tied;
  const prefer = (test: (element: Element) => boolean): void => {
    fits = preferring(fits, ({ element }) => test(element));
  };
  prefer((element) => !element.closest('[inert],[aria-hidden=true]'));
  prefer((element) => element.closest(POPUP) !== null && hasJustAppeared(element));
  prefer((element) => !element.closest('tfoot'));
  if (isRecordKind(kind) || kind === 'list') prefer((element) => !isFurniture(element));
  const places = new Set(fits.map(({ element }) => [element, ...ancestors(element).slice(0, 3)].map(shapeOf).join()));
  if (places.size === fits.length) prefer(hasJustAppeared);
  const form = lastUsedField()?.closest('form');
  if (form) prefer((element) => element.matches(SELECTORS.button) && form.contains(element));
  const addresses = new Set(fits.map(({ element }) => addressOf(element)));
  return addresses.size === 1 && !addresses.has(undefined) ? fits.slice(0, 1) : fits;
}

function addressOf(element: Element): string | undefined {
  const leadsSomewhere =
    element instanceof HTMLAnchorElement && !/^(#!?|javascript:.*|)$/.test(element.getAttribute('href') ?? '');
  return leadsSomewhere ? element.href : undefined;
}

function isInPartOfWindow(element: Element, part: string): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const isLeft = x + width / 2 < innerWidth / 2;
  const isTop = y + scrollY + height / 2 < Math.min(document.documentElement.scrollHeight, 2 * innerHeight) / 2;
  const holds: Record<string, boolean> = { top: isTop, bottom: !isTop, left: isLeft, right: !isLeft };
  return part.split(' ').every((word) => holds[word] ?? true);
}
