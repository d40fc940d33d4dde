// Draws a mutation. Every visible element that can take its kind is equally likely. Pure.
import { createHash } from 'node:crypto';
import type { Edit, Sighting } from './in-page.ts';

export const KINDS = ['colour', 'text', 'spacing', 'removal', 'order'] as const;
export type Kind = (typeof KINDS)[number];

export interface Mutation {
  edit: Edit;
  /** Two for a change of order. */
  elements: Sighting[];
  description: string;
}

const WORDS = ['new', 'total', 'plan', 'archive', 'today', '42'];

/** Each number depends on the seed and on how many came before it, and on nothing else. */
export class Dice {
  private thrown = 0;

  constructor(private readonly seed: string) {}

  fraction(): number {
    this.thrown += 1;
    return createHash('sha256').update(`${this.seed} ${this.thrown}`).digest().readUInt32BE() / 2 ** 32;
  }

  /** As often from 2 to 4 as from 20 to 40, so that slight changes are common. */
  size(least: number, most: number): number {
    return Math.round(least * (most / least) ** this.fraction());
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[Math.floor(this.fraction() * items.length)];
    if (item === undefined) throw new Error('The page has no element for this kind of mutation');
    return item;
  }
}

function restyled(element: Sighting, property: string, before: string, value: string): Mutation {
  return {
    edit: { selector: element.selector, does: 'style', property, value },
    elements: [element],
    description: `${property} ${before} → ${value}`,
  };
}

function colour(elements: Sighting[], dice: Dice): Mutation {
  const element = dice.pick(elements);
  const hasBorder = element.styles['border-width'] !== '0px';
  const property = dice.pick(['color', 'background-color', ...(hasBorder ? ['border-color'] : [])]);
  const before = element.styles[property === 'border-color' ? 'border-top-color' : property] ?? '';
  const [red = 0, green = 0, blue = 0, alpha = 1] = before.match(/[\d.]+/g)?.map(Number) ?? [];
  const step = dice.size(8, 128);
  const channels = (alpha === 0 ? [255, 255, 255] : [red, green, blue]).map((channel) => {
    const change = dice.pick([-1, 1]) * Math.ceil((step * (1 + dice.fraction())) / 2);
    return channel + change < 0 || channel + change > 255 ? channel - change : channel + change;
  });
  return restyled(element, property, before, `rgba(${channels.join(', ')}, ${alpha || 1})`);
}

function text(elements: Sighting[], dice: Dice): Mutation {
  const element = dice.pick(elements.filter(({ texts }) => texts.length > 0));
  const { index, text: before } = dice.pick(element.texts);
  const words = [...before.matchAll(/\S+/g)];
  const { 0: word, index: start } = dice.pick(words);
  const letters = [...word];
  const at = Math.floor(dice.fraction() * letters.length);
  const others = [...(/\d/.test(letters[at] ?? '') ? '0123456789' : 'aeinorst')];
  const replacement = dice.pick([
    letters.with(at, dice.pick(others.filter((other) => other !== letters[at]))).join(''),
    dice.pick(WORDS.filter((other) => other !== word)),
    `${word} ${dice.pick(WORDS)}`,
    ...(words.length > 1 ? [''] : []),
  ]);
  const after = before.slice(0, start) + replacement + before.slice(start + word.length);
  return {
    edit: { selector: element.selector, does: 'text', index, text: after },
    elements: [{ ...element, names: [...element.names, after] }],
    description: `text "${word}" → "${replacement}"`,
  };
}

function spacing(elements: Sighting[], dice: Dice): Mutation {
  const element = dice.pick(elements);
  const property = `${dice.pick(['margin', 'padding'])}-${dice.pick(['top', 'right', 'bottom', 'left'])}`;
  const before = Number.parseFloat(element.styles[property] ?? '');
  const step = dice.size(1, 32);
  const after = before + (before >= step ? dice.pick([-1, 1]) : 1) * step;
  return restyled(element, property, `${before}px`, `${after}px`);
}

function removal(elements: Sighting[], dice: Dice): Mutation {
  const element = dice.pick(elements);
  return { edit: { selector: element.selector, does: 'remove' }, elements: [element], description: 'removed' };
}

function order(elements: Sighting[], dice: Dice): Mutation {
  const pairs = elements.flatMap((element, index) => {
    const next = elements.slice(index + 1).find(({ parent }) => parent === element.parent);
    return next ? [{ element, next }] : [];
  });
  const { element, next } = dice.pick(pairs);
  return {
    edit: { selector: element.selector, does: 'swap', other: next.selector },
    elements: [element, next],
    description: 'swapped with the next',
  };
}

export function mutate(kind: Kind, elements: Sighting[], dice: Dice): Mutation {
  return { colour, text, spacing, removal, order }[kind](elements, dice);
}
