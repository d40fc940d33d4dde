// A table of values -> a test for each row.
import type { Example, Values } from '../structure/draft.ts';

interface Row {
  line: number;
  cells: string[];
}

/** `First Name`, `first_name` and `firstName` are one name. */
export function keyOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

/** The rows, or what is wrong with the table. */
export function examplesOf(header: Row, rows: Row[], placeOf: (line: number) => string): Example[] | string {
  const names = header.cells.map((name) => name.trim().replace(/^<(.+)>$|^\{\{(.+)\}\}$/, '$1$2'));
  const keys = names.filter(Boolean).map(keyOf);
  const twice = new Set(keys).size < keys.length && keys.find((key, index) => keys.indexOf(key) < index);
  if (twice) return `Two columns are named "${twice}", in ${placeOf(header.line)}. Rename one.`;
  if (rows.length === 0)
    return `The table in ${placeOf(header.line)} has no rows below its headings, so there is no test to run.`;
  const examples: Example[] = [];
  for (const { line, cells } of rows) {
    const stray = cells.find((cell, index) => cell !== '' && !names[index]);
    if (stray)
      return `The value "${stray}" in ${placeOf(line)} is under no heading. Name its column, or quote a value that holds the separator.`;
    if (cells.length <= names.findLastIndex(Boolean))
      return `The row in ${placeOf(line)} has fewer cells than there are headings.`;
    const values: Values = Object.fromEntries(
      names.flatMap((name, index) => (name ? [[name, cells[index] ?? '']] : [])),
    );
    examples.push({ place: placeOf(line), values, tags: [] });
  }
  return examples;
}

const NAMING = /^(test|testname|testcase|case|scenario|description|testid|tcid|id)$/;
const SECRET = /passw|secret|token|apikey|^pin$|^pwd$/;
const LONGEST_VALUE = 40;

/**
 * A row is named by its values, so that it keeps its name when rows are added or sorted: by a column such as "Case" or else
 * by the first, and by as many more as tell it from the others.
 */
export function labelsOf(examples: Example[]): string[] {
  const candidates = examples.map(({ values }) => {
    const shown = Object.entries(values).filter(([name]) => !SECRET.test(keyOf(name)));
    const ordered = shown.toSorted(([a], [b]) => Number(NAMING.test(keyOf(b))) - Number(NAMING.test(keyOf(a))));
    const words = ordered
      .slice(0, 8)
      .map(([, value]) => [...value.replace(/\s+/g, ' ').trim()].slice(0, LONGEST_VALUE).join('') || 'empty');
    return words.map((_, index) => words.slice(0, index + 1).join(', '));
  });
  const uses = new Map<string, number>();
  for (const label of candidates.flat()) uses.set(label.toLowerCase(), (uses.get(label.toLowerCase()) ?? 0) + 1);
  return candidates.map(
    (labels, index) => labels.find((label) => uses.get(label.toLowerCase()) === 1) ?? labels[0] ?? `row ${index + 1}`,
  );
}
