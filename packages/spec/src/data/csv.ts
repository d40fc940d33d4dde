// A CSV file, as spreadsheets save it -> a test for each row.
import Papa from 'papaparse';
import type { Example } from '../structure/draft.ts';
import { examplesOf, keyOf } from './examples.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_FOR_HEADINGS = 20;

/**
 * `names` are those that the steps use. The headings are the first row that has most of them, with the separator that gives
 * it, so a title or a `sep=;` line above is passed over.
 */
export function readCsv(file: string, path: string, names: string[]): Example[] | string {
  const text = file.replace(/\r\n?/g, '\n');
  const wanted = new Set(names.map(keyOf));
  const usedIn = (cells: string[]): number =>
    cells.filter((cell) => wanted.has(keyOf(cell.replace(/[<>{}]/g, '')))).length;
  const [best] = SEPARATORS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: ROWS_FOR_HEADINGS }).data.map((cells, index) => ({
      delimiter,
      index,
      used: usedIn(cells),
      width: cells.length,
    })),
  ).sort((a, b) => b.used - a.used || b.width - a.width);
  if (!best?.used) {
    const listed = names.map((name) => `{{${name}}}`).join(', ');
    return names.length > 0
      ? `No row of ${path} has a heading that the steps use: ${listed}`
      : `No step uses a column of ${path}. Write a column's heading in a step, as in {{email}}.`;
  }
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: best.delimiter });
  const [error] = errors;
  if (error)
    return `Row ${(error.row ?? 0) + 1} of ${path} has a quote that is not closed, or text after a closing one.`;
  const [header, ...rows] = data
    .map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .slice(best.index)
    .filter(({ cells }) => cells.some(Boolean));
  return header ? examplesOf(header, rows, (line) => `row ${line} of ${path}`) : `${path} is empty.`;
}
