// Short ways to write the instructions that many rows give.
import { Click, ElementQuery, ElementState, type Step, TextMatch } from '@visual-uat/contracts';

export type Instruction = NonNullable<Step['instruction']>;

/** An element that the grammar names itself, in words that the page may put otherwise. */
export const described = (name: string, rest: Partial<ElementQuery> = {}): ElementQuery =>
  ElementQuery.create({ name, described: true, ...rest });

export const ofKind = (kind: string, rest: Partial<ElementQuery> = {}): ElementQuery =>
  ElementQuery.create({ kind, ...rest });

export const goTo = (address: string): Instruction => ({ $case: 'goTo', value: { address } });

export const click = (element: ElementQuery, how: Partial<Click> = {}): Instruction => ({
  $case: 'click',
  value: Click.create({ element, ...how }),
});

export const type = (element: ElementQuery | undefined, value: string, append = false): Instruction => ({
  $case: 'type',
  value: { element, value, append },
});

export const select = (element: ElementQuery | undefined, option: string): Instruction => ({
  $case: 'select',
  value: { element, option },
});

export const setChecked = (element: ElementQuery, checked: boolean): Instruction => ({
  $case: 'setChecked',
  value: { element, checked },
});

export const setOpen = (element: ElementQuery, open: boolean): Instruction => ({
  $case: 'setOpen',
  value: { element, open },
});

export const press = (key: string, element?: ElementQuery): Instruction => ({
  $case: 'press',
  value: { key, element },
});

export const submit = (element?: ElementQuery): Instruction => ({ $case: 'submit', value: { element } });

export const expectText = (text: string, negated = false): Instruction => ({
  $case: 'expectText',
  value: { text, negated },
});

export const expectState = (element: ElementQuery, state: ElementState, negated = false): Instruction => ({
  $case: 'expectState',
  value: { element, state, negated },
});

export const expectVisible = (element: ElementQuery, negated = false): Instruction =>
  expectState(element, ElementState.VISIBLE, negated);

export const expectContent = (
  element: ElementQuery,
  match: TextMatch,
  expected: string,
  negated = false,
): Instruction => ({ $case: 'expectContent', value: { element, match, expected, negated } });

/** In an element, or anywhere on the page. */
export const expectTextIn = (place: ElementQuery | undefined, text: string, negated = false): Instruction =>
  place ? expectContent(place, TextMatch.CONTAINS, text, negated) : expectText(text, negated);

export const expectCount = (element: ElementQuery, least: number, most?: number, negated = false): Instruction => ({
  $case: 'expectCount',
  value: { element, least, most, negated },
});

export const expectPage = (name: string, negated = false): Instruction => ({
  $case: 'expectPage',
  value: { name, negated },
});

export const expectUrl = (match: TextMatch, expected: string, negated = false): Instruction => ({
  $case: 'expectUrl',
  value: { match, expected, negated },
});

export function isCheck({ $case }: Instruction): boolean {
  return $case.startsWith('expect');
}

export function elementOf({ value }: Instruction): ElementQuery | undefined {
  return 'element' in value ? value.element : undefined;
}

/** The opposite check, where there is one. */
export function negationOf(instruction: Instruction): Instruction | undefined {
  const opposite = structuredClone(instruction);
  if (!('negated' in opposite.value)) return undefined;
  opposite.value.negated = !opposite.value.negated;
  return opposite;
}
