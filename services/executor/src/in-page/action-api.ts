// The part of the page's API that actions on elements use.
import type { ElementQuery } from '@visual-uat/contracts';
import { find, partsOf, poolFor } from './find.ts';
import { isDialog } from './finding/kind-distance.ts';
import { isReachable } from './finding/reachable.ts';
import { inOpenDialog, lastUsedField, noteField } from './finding/ties.ts';
import { elementOf, idOf } from './ids.ts';
import { SELECTORS } from './kinds.ts';
import { type Match, matchOf } from './match.ts';
import { labelsOf } from './names.ts';
import { atOrdinal } from './ordinal.ts';
import type { Point } from './pointer.ts';
import { discloserOf } from './states.ts';
import { normalise } from './text-match.ts';
import { allElements, ancestors, descendants } from './tree.ts';
import { isVisible } from './visibility.ts';
import { ownText } from './visible-text.ts';

/** Types that take a value in one standard form, whatever keys their picker expects. */
const PICKER_TYPES = ['date', 'datetime-local', 'month', 'week', 'time', 'color', 'range'];
const SUBMITS = 'button:not([type=button],[type=reset]),input:is([type=submit],[type=image])';
const GRID_STEPS = 12;

const matchesOf = (elements: Element[], rank = 0): Match[] =>
  inOpenDialog(elements.map((element) => ({ element, rank, loose: false }))).map(matchOf);
const labelsOfOptions = (select: HTMLSelectElement): string[] =>
  [...select.options].map(({ label }) => normalise(label));

export const actionApi = {
  /** What to point at in order to operate an element: itself, or the label that shows in its place. */
  handleOf(id: number): number {
    const element = elementOf(id);
    if (!element) return id;
    const { x, y, width, height } = element.getBoundingClientRect();
    const cover = element.matches(SELECTORS.checkable)
      ? document.elementFromPoint(x + width / 2, y + height / 2)
      : null;
    const isBehind = (label: Element): boolean => !isVisible(element) || (cover !== element && label.contains(cover));
    const label = labelsOf(element).find((each) => isVisible(each) && isBehind(each));
    return label ? idOf(label) : id;
  },
  discloserOf(id: number): number {
    const element = elementOf(id);
    const discloser = element && discloserOf(element);
    return discloser ? idOf(discloser) : id;
  },
  isDialog(id: number): boolean {
    const element = elementOf(id);
    return element !== undefined && isDialog(element) && isVisible(element);
  },
  isShown(id: number): boolean {
    const element = elementOf(id);
    return element !== undefined && isVisible(element);
  },
  takesKeys(id: number): boolean {
    const element = elementOf(id);
    return !(element instanceof HTMLInputElement && PICKER_TYPES.includes(element.type));
  },
  /** Undefined for a dropdown that is not a native one. */
  optionsOf(id: number): { labels: string[]; values: string[]; kept: number[] } | undefined {
    const element = elementOf(id);
    if (!(element instanceof HTMLSelectElement)) return undefined;
    const kept = element.multiple ? [...element.selectedOptions].map(({ index }) => index) : [];
    return { labels: labelsOfOptions(element), values: [...element.options].map(({ value }) => value), kept };
  },
  /** The native dropdowns that have the option. */
  offering: (option: string, within: ElementQuery | undefined): Match[] =>
    matchesOf(
      poolFor({ within }, 'selectable').filter(
        (each) =>
          each instanceof HTMLSelectElement && isVisible(each) && labelsOfOptions(each).includes(normalise(option)),
      ),
    ),

  /** Keys go to whatever has the focus, which a field behind a dialog cannot take. */
  focus(id: number): boolean {
    const element = elementOf(id);
    if (element instanceof HTMLElement) element.focus();
    if (element?.matches(SELECTORS.field)) noteField(element);
    return element?.matches(':focus-within') ?? false;
  },
  /** The field that has the focus; else all that could be meant. */
  activeFields(): Match[] {
    const fields = allElements().filter(
      (each) => each.matches(SELECTORS.typeable) && !each.matches(':disabled,[readonly]') && isReachable(each),
    );
    const focused = fields.filter((field) => field.matches(':focus'));
    return focused.length > 0 ? matchesOf(focused) : matchesOf(fields, 1);
  },
  /** Of the named form; else of the one that was last filled in; else of any. */
  submitButtons(query: ElementQuery | undefined): Match[] {
    const named = query && atOrdinal(find(query, 'any'), query.ordinal).flatMap((fit) => partsOf(fit, query));
    const used = lastUsedField()?.closest('form');
    const forms = named && (query.name || !used) ? named : used ? [used] : [...document.forms];
    const inside = new Set(forms.flatMap((form) => descendants(form)));
    const belongs = (button: Element): boolean =>
      inside.has(button) || (button instanceof HTMLButtonElement && forms.some((form) => form === button.form));
    const buttons = allElements().filter((each) => each.matches(SUBMITS) && belongs(each) && isVisible(each));
    const declared = buttons.filter((button) => button.matches('[type=submit]'));
    return matchesOf(declared.length > 0 ? declared : buttons);
  },
  /** A point of the window with nothing to read or click, outside any dialog or menu. */
  blankPoint(): Point | undefined {
    const steps = Array.from({ length: GRID_STEPS }, (_, index) => (GRID_STEPS - index - 0.5) / GRID_STEPS);
    const points = steps.flatMap((down) => steps.map((across) => ({ x: across * innerWidth, y: down * innerHeight })));
    return points.find(({ x, y }) => {
      const hit = document.elementFromPoint(x, y);
      if (!hit || ownText(hit) !== '' || getComputedStyle(hit).cursor === 'pointer') return false;
      const isInPopup = ancestors(hit).some((holder) =>
        holder.matches(`${SELECTORS.dialog},[role=menu],[role=listbox]`),
      );
      return !isInPopup && !hit.closest(`${SELECTORS.control},${SELECTORS.record},iframe,img,canvas`);
    });
  },
};
