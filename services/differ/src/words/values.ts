// Old and new values, as a person would write them.
import type { StyleChange } from '../causes/style-deltas.ts';
import { groupsOf } from '../sequences.ts';
import { quoted, shortened } from './names.ts';

const LONGEST_VALUE = 70;
const LONGEST_TEXT = 100;
const WORDS_AROUND = 3;
const MOST_PROPERTIES = 4;
const SIDE = /-(top|right|bottom|left)\b/;

export function describeStyles(changes: StyleChange[]): string {
  const alike = groupsOf(changes, ({ property, from, to }) => JSON.stringify([property.replace(SIDE, ''), from, to]));
  const parts = [...alike.values()].map((group) => {
    const [{ property, from, to }] = group;
    const properties =
      group.length === 4 ? property.replace(SIDE, '') : group.map((each) => each.property).join(' and ');
    return `${properties} ${readable(from)} → ${readable(to)}`;
  });
  const more = parts.length - MOST_PROPERTIES;
  return parts.slice(0, MOST_PROPERTIES).join(', ') + (more > 0 ? `, and ${more} more` : '');
}

function readable(value: string): string {
  const hex = (channel: number): string => Math.round(channel).toString(16).padStart(2, '0');
  const text = value
    .replaceAll('rgba(0, 0, 0, 0)', 'transparent')
    .replace(/rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)/g, (_, red, green, blue, alpha) => {
      return `#${[red, green, blue].map(Number).map(hex).join('')}${alpha ? hex(Number(alpha) * 255) : ''}`;
    })
    // An icon font's glyphs cannot be printed.
    .replace(/\p{Co}/gu, (glyph) => `\\${glyph.codePointAt(0)?.toString(16)}`);
  return shortened(text, LONGEST_VALUE);
}

/** Of long texts, the part that differs with a few words around it. */
export function describeTexts(from: string, to: string): string {
  const [a, b] = [from.split(' '), to.split(' ')];
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head += 1;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail += 1;
  const isLong = Math.max(from.length, to.length) > LONGEST_TEXT;
  const [start, end] = [head, tail].map((count) => (isLong ? Math.max(0, count - WORDS_AROUND) : 0));
  const excerpt = (words: string[]): string =>
    quoted(
      `${start ? '…' : ''}${words.slice(start, words.length - (end ?? 0)).join(' ')}${end ? '…' : ''}`,
      LONGEST_TEXT,
    );
  return `${excerpt(a)} → ${excerpt(b)}`;
}
