// Tables of values, and tables that lay out a test case's labelled parts.
import { examplesOf } from '../data/examples.ts';
import type { Content } from '../structure/draft.ts';
import { partNamed, plainName } from '../structure/labels.ts';
import { plainValue } from '../structure/test-data.ts';
import type { Entry, Row, TextEntry } from './entries.ts';
import { linesOfCell } from './step-table.ts';

const VALUE_HEADING = /^(|(test |sample |example |input )?(values?|data|input)|details?|description|content)$/;

/** Under "Test data", a table has a label and a value in each row, or labels on top and a test in each row. */
export function readDataTable(rows: Row[], isExamples: boolean, content: Content): void {
  const [header, ...body] = rows.map(({ line, cells }) => ({ line, cells: cells.map(plainValue) }));
  if (!header) return;
  const second = header.cells[1];
  if (!isExamples && second !== undefined && VALUE_HEADING.test(plainName(second))) {
    content.testData = {
      ...content.testData,
      ...Object.fromEntries(body.map(({ cells: [label = '', value = ''] }) => [label, value])),
    };
    return;
  }
  const examples = examplesOf(header, body, (line) => `line ${line}`);
  if (typeof examples === 'string')
    content.problems.push({ line: header.line, text: header.cells.join(' | '), reason: examples });
  else if (!isExamples && examples.length === 1) content.testData = { ...content.testData, ...examples[0]?.values };
  else content.examples = [...(content.examples ?? []), ...examples];
}

/** `| Priority | High |` and `| Steps | 1. … |`, as the labelled lines that they stand for. Undefined for any other table. */
export function labelledLinesOf(rows: Row[]): Entry[] | undefined {
  const [header, ...body] = rows;
  if (!header || rows.some(({ cells }) => cells.length !== 2)) return undefined;
  const [left = '', right = ''] = header.cells;
  const isHeading = VALUE_HEADING.test(plainName(right)) && !partNamed(left);
  const pairs = isHeading ? body : rows;
  const known = pairs.filter(({ cells: [label = ''] }) => partNamed(label)).length;
  if (known * 2 <= pairs.length || (!isHeading && partNamed(right))) return undefined;
  return pairs.flatMap(({ line, cells: [label = '', text = ''] }): TextEntry[] => {
    const entry = { type: 'text', line, depth: 1, isItem: true, isWrapped: false } as const;
    const name = partNamed(label) ? label.replace(/[*:]/g, '') : 'Notes';
    return [
      { ...entry, text: `${name}:`, isHeading: true },
      ...linesOfCell({ line, text }).map((each) => ({ ...entry, ...each, depth: 2 })),
    ];
  });
}
