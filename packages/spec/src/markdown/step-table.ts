// Tables of steps with their expected results, and tables with a test case in each row.
import { type Content, type Draft, emptyContent, type Line, type Probe } from '../structure/draft.ts';
import { type Part, partNamed, plainName } from '../structure/labels.ts';
import { splitOutsideQuotes, unquote } from '../structure/quotes.ts';
import { applySetting } from '../structure/settings-lines.ts';
import { isBlank } from '../structure/wording.ts';
import type { Row } from './entries.ts';
import { interleave, matchNumbers, type Numbered } from './numbered.ts';
import { takeMarker } from './plain-text.ts';
import { sentencesOf } from './step-line.ts';

type Column = Part | 'number' | undefined;

const NUMBER = /^(|no|nr|num|number|s ?no|s ?n|sl no|sr no|step (no|number|id)|order)$/;
const OTHER_NAMES: [RegExp, Part][] = [
  [/^(test( case| scenario)?|scenario|case)$/, 'title'],
  [/^(when|do|activity|task|action (input|step)|(test )?steps? actions?)$/, 'steps'],
  [/^(then|see|check|verify|expected .*)$/, 'expected'],
  [/^given$/, 'preconditions'],
  [/^values?$/, 'data'],
  [/^(done|ok|pass|fail|screenshot)$/, 'outcome'],
];
const COLUMNS =
  'Step or Action, Test data, Expected result, and Test case, Preconditions, Actual result, Status or Notes';

/** Undefined for a table that holds no steps. */
export function stepColumnsOf([header, ...rows]: Row[]): Column[] | undefined {
  const names = header?.cells ?? [];
  const columns = names.map((cell, index): Column => {
    const name = plainName(cell);
    const part = partNamed(cell) ?? OTHER_NAMES.find(([pattern]) => pattern.test(name))?.[1];
    const isCount = rows.every(({ cells }) => /^(step ?)?[\d.)]*[a-z]?$/i.test(unquote(cells[index] ?? '')));
    if (isCount && (NUMBER.test(name) || part === 'steps' || (part === 'id' && name === 'id'))) return 'number';
    // Beside an Expected column, a Result column is what happened.
    return /^(results?|outcome)$/.test(name) && names.some((other) => /expect/i.test(other)) ? 'outcome' : part;
  });
  const stand = columns.includes('intent') ? 'intent' : 'title';
  if (!columns.includes('steps') && columns.includes('expected') && columns.includes(stand))
    columns[columns.indexOf(stand)] = 'steps';
  return columns.includes('steps') ? columns : undefined;
}

/** Gives the steps that the table adds to its section, or the tests that it holds. */
export function readStepTable(
  [header, ...rows]: Row[],
  columns: Column[],
  content: Content,
  probe: Probe,
): { steps: Numbered[]; tests: Draft[] } {
  const steps: Numbered[] = [];
  const tests: Draft[] = [];
  const hasTitles = columns.includes('title') || columns.includes('id');
  for (const row of rows) {
    const unknown = row.cells.findIndex((cell, index) => columns[index] === undefined && !isBlank(cell));
    if (unknown >= 0) {
      const name = header?.cells[unknown];
      const reason = name
        ? `The column "${name}" is not read. The columns are ${COLUMNS}.`
        : 'This row has a cell under no heading. In a cell, write | as \\|.';
      content.problems.push({ line: row.line, text: row.cells[unknown] ?? '', reason });
      return { steps, tests };
    }
    const cell = (part: Column): string =>
      row.cells.filter((text, index) => columns[index] === part && !isBlank(text)).join('<br>');
    const title = [cell('id'), cell('title') || (cell('id') && cell('intent'))].filter(Boolean).map(unquote).join(' ');
    if (hasTitles && title && title !== tests.at(-1)?.titles[0])
      tests.push({ ...emptyContent(), titles: [title], line: row.line });
    const test = tests.at(-1);
    for (const sentence of readRow(row.line, cell, test ?? content, probe)) (test?.sentences ?? steps).push(sentence);
  }
  return { steps, tests };
}

function readRow(line: number, cell: (part: Column) => string, content: Content, probe: Probe): Numbered[] {
  const lines = (part: Part): Numbered[] => linesOfCell({ line, text: cell(part) });
  const actions = lines('steps').flatMap(({ number, ...step }): Numbered[] =>
    sentencesOf(step, probe).map((each) => ({ ...each, number })),
  );
  const results = lines('expected').map((result) => ({ ...result, isExpectation: true }));
  const data = lines('data').map(({ text }) => text);
  const [only, ...others] = actions.filter(({ isExpectation }) => !isExpectation);
  if (only && others.length === 0 && data.length > 0) only.block = data.join('\n');
  else for (const value of data) applySetting({ part: 'data', value }, { line, text: value }, content);
  for (const part of ['tags', 'address', 'quarantine'] as const) {
    if (cell(part)) applySetting({ part, value: cell(part) }, { line, text: cell(part) }, content);
  }
  content.prose.push(...lines('intent'));
  const number = Number(/\d+/.exec(cell('number'))?.[0]) || undefined;
  return [
    ...lines('preconditions').map((each): Numbered => ({ ...each, role: 'precondition', number: undefined })),
    ...interleave(actions, matchNumbers(actions, results), content).map((each) => ({ ...each, number })),
    ...lines('postconditions').map((each): Numbered => ({ ...each, role: 'postcondition', number: undefined })),
  ];
}

/** A cell's lines end in <br>, or are numbered on in one line. */
export function linesOfCell({ line, text }: Line): Numbered[] {
  return splitOutsideQuotes(text, /<br ?\/?>|<\/?(?:li|ul|ol|p)>/gi)
    .flatMap(splitAtNumbers)
    .map(takeMarker)
    .filter((piece) => !isBlank(piece.text))
    .map((piece) => ({ line, text: piece.text, number: piece.number }));
}

function splitAtNumbers(text: string): string[] {
  if (!/^1[.)]/.test(text)) return [text];
  const pieces: string[] = [];
  for (const piece of splitOutsideQuotes(text, /\s(?=\d{1,2}[.)] )/g)) {
    if (Number.parseInt(piece, 10) === pieces.length + 1) pieces.push(piece);
    else pieces.push(`${pieces.pop()} ${piece}`);
  }
  return pieces;
}
