import { type ElementQuery, ElementState, formatElement, type Step } from '@visual-uat/contracts';
import type { DriverPage } from '../driver/browser-driver.ts';
import { findElements } from './lookup.ts';

/** Each costs a search before every action. */
const MOST_WATCHED = 12;
const STATES_OF_WHAT_GOES: ElementState[] = [ElementState.VISIBLE, ElementState.EXPANDED];

/** What a test has seen so far. A description that once fitted something was understood, so its absence means something. */
export class Recollection {
  private readonly seen = new Set<string>();

  note(query: ElementQuery): void {
    this.seen.add(formatElement(query));
  }

  hasSeen(query: ElementQuery): boolean {
    return this.seen.has(formatElement(query));
  }

  /** Before each action. `upcoming` starts with that action. */
  async observe(page: DriverPage, upcoming: Step[]): Promise<void> {
    const watched = upcoming.flatMap(expectedToGo).filter((query) => !this.hasSeen(query));
    for (const query of watched.slice(0, MOST_WATCHED)) {
      if ((await findElements(page, { ...query, every: true }, 'any')).length > 0) this.note(query);
    }
  }
}

function expectedToGo({ instruction }: Step): ElementQuery[] {
  if (!instruction) return [];
  const { $case, value } = instruction;
  const mayBeGone =
    ($case === 'expectState' && value.negated && STATES_OF_WHAT_GOES.includes(value.state)) ||
    ($case === 'expectContent' && (value.negated || value.expected === '')) ||
    ($case === 'expectCount' && (value.least === 0 || value.negated));
  if (!mayBeGone || !value.element) return [];
  const { element } = value;
  const isInDoubt = element.described || $case !== 'expectState' || value.state !== ElementState.VISIBLE;
  return [...(isInDoubt ? [element] : []), ...[element.within, element.near].filter((part) => part !== undefined)];
}
