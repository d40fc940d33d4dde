// Whether a change names a mutation. Pure.
import type { CheckpointResult } from '../../packages/results/src/index.ts';
import type { Edit, Rectangle, Sighting } from './in-page.ts';
import type { Mutation } from './mutate.ts';

type Change = CheckpointResult['changes'][number];

/** A margin lies outside its element's box, and grows by 32 px at most. */
const NEAR = 32;

export const NAMING_RULE = `"Named" needs all of this from the first change that is not breakage:
  property  the mutated property or its shorthand; or the kind text, removed or moved
  element   a quote from its text or label, or its #id or .class, unless it has none of these
  place     a region within ${NEAR} px of it`;

const plain = (text: string): string => text.toLowerCase().replace(/[\s"\\]+/g, '');

function namesProperty({ kind, summary }: Change, edit: Edit): boolean {
  if (edit.does !== 'style') return kind === { text: 'text', remove: 'removed', swap: 'moved' }[edit.does];
  const words: string[] = summary.replace(/"[^"]*"/g, '').match(/[a-z-]+/g) ?? [];
  const shorthand = edit.property.replace(/-(top|right|bottom|left|color)$/, '');
  return words.some((word) => [edit.property, shorthand].includes(word.replace(/^border-\w+-color$/, 'border-color')));
}

function namesElement({ summary }: Change, { names, identifiers }: Sighting): boolean {
  if (names.length + identifiers.length === 0) return true;
  const quotes = [...summary.matchAll(/"((?:[^"\\]|\\.)+)"/g)].map(([, quote = '']) =>
    plain(quote.replaceAll('…', '')),
  );
  const mentioned: string[] = summary.match(/[#.][\w-]+/g) ?? [];
  return (
    quotes.some((quote) => quote !== '' && names.some((name) => plain(name).includes(quote))) ||
    identifiers.some((identifier) => mentioned.includes(identifier))
  );
}

function isNear(a: Rectangle, b: Rectangle): boolean {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  return Math.max(across, down) <= NEAR;
}

/** The part of the rule that the changes fail; undefined when they name the mutation. */
export function namingFault(changes: Change[], { edit, elements }: Mutation): string | undefined {
  const first = changes.find(({ kind }) => kind !== 'breakage');
  if (!first) return 'no change';
  if (!namesProperty(first, edit)) return 'property';
  const named = elements.filter((element) => namesElement(first, element));
  if (named.length === 0) return 'element';
  const regions = [...(first.baseRegions ?? []), ...(first.regions ?? [])];
  return named.some(({ box }) => regions.some((region) => isNear(region, box))) ? undefined : 'place';
}
