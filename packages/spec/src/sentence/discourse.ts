// What a sentence may refer to: "it", "that row", "the item", "the same way".
import { ElementQuery } from '@visual-uat/contracts';
import { elementOf, type Instruction, isCheck } from './instructions.ts';
import { isContainer } from './phrases/kinds.ts';

export interface Discourse {
  /** What the test has been told so far, in its order. */
  history: Instruction[];
  /** Labels with their values. */
  testData: Record<string, string>;
  /** The sentence says what should be so. */
  isExpectation: boolean;
  /** The sentence says where things stand before the test: it opens with Given, or nothing came before it. */
  isPremise: boolean;
  /** The place that the sentence opened with: In the sidebar, … */
  scope?: ElementQuery;
  /** A name without quotes may hold "and": Terms and conditions. */
  allowsAnd?: boolean;
}

function latest<Found>(
  { history }: Discourse,
  pick: (instruction: Instruction) => Found | undefined,
): Found | undefined {
  for (let index = history.length - 1; index >= 0; index -= 1) {
    const instruction = history[index];
    const found = instruction && pick(instruction);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The element or the text that a step is about. */
function topicOf(instruction: Instruction): ElementQuery | undefined {
  const { $case, value } = instruction;
  if ($case === 'expectText') return value.negated ? undefined : ElementQuery.create({ name: value.text });
  if ($case === 'expectDialog') return ElementQuery.create({ kind: 'dialog' });
  if ($case === 'select' && !value.element) return ElementQuery.create({ name: value.option });
  return elementOf(instruction);
}

export const lastTopic = (discourse: Discourse): ElementQuery | undefined => latest(discourse, topicOf);

/** The latest of this kind that was named, also as the place of something else. */
export function lastOfKind(discourse: Discourse, kind: string): ElementQuery | undefined {
  return latest(discourse, (instruction) => {
    const element = elementOf(instruction);
    const isOne = kind === 'field' && instruction.$case === 'type';
    return isOne
      ? element
      : [element, element?.within, element?.within?.within, element?.near].find((query) => query?.kind === kind);
  });
}

export function lastText(discourse: Discourse): string | undefined {
  return latest(discourse, ({ $case, value }) => {
    if ($case === 'expectText') return value.text;
    return $case === 'expectContent' ? value.expected || undefined : undefined;
  });
}

export function lastTyped(discourse: Discourse): string | undefined {
  return latest(discourse, ({ $case, value }) => ($case === 'type' ? value.value || undefined : undefined));
}

export const lastCheck = (discourse: Discourse): Instruction | undefined =>
  latest(discourse, (instruction) => (isCheck(instruction) ? instruction : undefined));

export const lastAction = (discourse: Discourse): Instruction | undefined =>
  latest(discourse, (instruction) =>
    isCheck(instruction) || instruction.$case === 'checkpoint' ? undefined : instruction,
  );

/** The field that the step just before was about. */
export function fieldInHand({ history }: Discourse): ElementQuery | undefined {
  const previous = history.at(-1);
  const element = previous && elementOf(previous);
  const wasCleared = previous?.$case === 'type' && previous.value.value === '';
  return wasCleared || (element?.kind === 'field' && previous?.$case !== 'type') ? element : undefined;
}

/** The "it" of `it says "Saved"`. Undefined for the page. What was clicked may have gone or changed its name. */
export function lastSpeaker({ history }: Discourse): ElementQuery | undefined {
  const previous = history.findLast(({ $case }) => !['press', 'wait', 'checkpoint'].includes($case));
  const element = previous && topicOf(previous);
  if (!previous || !element || previous.$case === 'expectText') return undefined;
  // What was sent with a key is answered elsewhere.
  if (previous.$case === 'type' && history.at(-1)?.$case === 'press') return undefined;
  if (isCheck(previous) || ['type', 'select'].includes(previous.$case)) return element;
  return element.within && isContainer(element.within) ? element.within : undefined;
}

/** The latest typing with the keys and clicks that followed it, for "the same way". */
export function lastEntry({ history }: Discourse): Instruction[] {
  const start = history.findLastIndex(({ $case }) => $case === 'type');
  const next = history[start + 1];
  if (start === -1) return [];
  return history.slice(start, next && ['press', 'click', 'submit'].includes(next.$case) ? start + 2 : start + 1);
}
