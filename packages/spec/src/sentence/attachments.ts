// A sentence with a table or a block of text under it.
import { ElementQuery, TextMatch } from '@visual-uat/contracts';
import { described, expectContent, expectText, expectVisible, type Instruction, type } from './instructions.ts';
import { namesAField } from './phrases/values.ts';
import { bare, dropTrailing, quoted, type Token, wordsOf } from './tokens.ts';
import { Unclear } from './unclear.ts';

const FOLLOWING = /^the following( text| value| json| message| content)?$/;
const HEADER = /^(title|name|text|item|todo|task|label|value|description)s?$/i;

/** The ways to say the sentence with the block in it, the likeliest first. */
export function withBlock(sentence: Token[], block: string): Token[][] {
  const tokens = dropTrailing(sentence, [':']);
  const text = quoted(block);
  const inPlace = tokens.flatMap((_, at) =>
    [3, 2].flatMap((length) =>
      FOLLOWING.test(wordsOf(tokens.slice(at, at + length)))
        ? [[...tokens.slice(0, at), text, ...tokens.slice(at + length)]]
        : [],
    ),
  );
  return [...inPlace, [...tokens, bare(':'), text], [...tokens, text]];
}

/** "email: a@example.test, password: x" */
export function labelledValues(block: string): Record<string, string> | undefined {
  const pairs = block
    .split(/\s*(?:\n|[,;] (?=[\p{L} ]+ ?[:=] ))\s*/u)
    .map((part) => /^([\p{L} -]+?) ?[:=] ["“`]?(.*?)["”`]?$/u.exec(part));
  const entries = pairs.flatMap((pair): [string, string][] => (pair ? [[pair[1] ?? '', pair[2] ?? '']] : []));
  return entries.length === pairs.length ? Object.fromEntries(entries) : undefined;
}

/** `readWith` reads the sentence with these tokens in place of its closing words. */
export function readTable(
  sentence: Token[],
  table: string[][],
  readWith: (tokens: Token[]) => Instruction[],
): Instruction[] {
  const words = wordsOf(sentence);
  const [header = [], ...body] = table;
  const items = (HEADER.test(header[0] ?? '') && body.length > 0 ? body : table).map(([text = '']) => text);
  if (/\bnot\b|\bno\b/.test(words) && header.length === 1) return items.map((text) => expectText(text, true));
  if (/\b(fills?|enters?|types?|completes?)\b/.test(words))
    return fields(table).map(([label, value]) => type(described(label), value));
  if (
    /\b(adds?|added|creates?|have|has)\b/.test(words) &&
    !/\b(table|list|should|see)\b/.test(words) &&
    header.length === 1
  ) {
    const noun = dropTrailing(sentence, [':']).slice(-1);
    return items.flatMap((text) => readWith([bare('add'), ...noun, quoted(text)]));
  }
  if (!/\b(sees?|shows?|contains?|lists?|listed|shown|displayed|has|have)\b/.test(words) || /\bnot\b/.test(words)) {
    throw new Unclear(
      'Cannot tell what to do with the table under this step. A table fills in fields, or lists what is shown.',
    );
  }
  if (header.length > 1) return rows(header, body);
  return /\border\b/.test(words)
    ? [{ $case: 'expectOrder', value: { element: undefined, texts: items, negated: false } }]
    : items.map((text) => expectText(text));
}

/** Labels stand in the first column, or in the first row. */
function fields(table: string[][]): [string, string][] {
  const [header = [], values = [], ...more] = table;
  const isByColumn =
    more.length === 0 &&
    table.length === 2 &&
    (header.length !== 2 || namesAField([bare(header[1]?.split(' ').at(-1) ?? '')]));
  const hasHeader = /^(field|label|name|key)$/i.test(header[0] ?? '') && /^value$/i.test(header[1] ?? '');
  if (isByColumn && !hasHeader) return header.map((label, index) => [label, values[index] ?? '']);
  if (header.length !== 2) throw new Unclear('A table of fields has two columns, label and value; or two rows.');
  return table.slice(hasHeader ? 1 : 0).map(([label = '', value = '']) => [label, value]);
}

function rows(header: string[], body: string[][]): Instruction[] {
  if (body.length === 0) throw new Unclear('A table of what is shown has a row of column names, and rows under it.');
  return body.flatMap(([name = '', ...cells]) => {
    const within = ElementQuery.create({ kind: 'row', name });
    const checks = cells.map((cell, index) =>
      expectContent(ElementQuery.create({ kind: 'cell', name: header[index + 1], within }), TextMatch.EQUALS, cell),
    );
    return [expectVisible(within), ...checks];
  });
}
