// Dialogs, tabs, files, waits, mocks and remembered values.
import { Mock } from '@visual-uat/contracts';
import type { Instruction } from '../instructions.ts';
import { readNumber, readOrdinal } from '../phrases/numbers.ts';
import { asAddress } from '../phrases/values.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { quotedText, splitAt, textOf } from '../tokens.ts';
import { Unclear } from '../unclear.ts';

export const LONGEST_WAIT_SECONDS = 60;

export const NATIVE_DIALOG = [
  '(javascript alert|js alert|browser alert|alert box|alert dialog|javascript dialog|browser dialog|native dialog|confirm box',
  'confirmbox|alertbox|browser confirmation|browser prompt|confirmation prompt|prompt)',
].join('|');
const DIALOG = `(${NATIVE_DIALOG.slice(1, -1)}|alert|confirm|confirmation|confirm dialog|confirmation dialog|confirmation popup)`;
const ANY_DIALOG = `(${DIALOG.slice(1, -1)}|dialog|popup|pop-up|modal|warning)`;
const TAB = '(tab|window|browser tab|browser window|popup window|pop-up window)';

const answer = (accept: boolean, text?: string): Instruction => ({ $case: 'answerDialog', value: { accept, text } });

const switchTab = (ordinal: number, name = ''): Instruction => ({ $case: 'switchTab', value: { name, ordinal } });

export function wait(milliseconds: number): Instruction {
  if (milliseconds <= LONGEST_WAIT_SECONDS * 1000) return { $case: 'wait', value: { milliseconds } };
  throw new Unclear(
    `A fixed wait is ${LONGEST_WAIT_SECONDS} seconds at most. Wait for what you expect: Wait for "Done"`,
  );
}

function waitFor(slots: Slots): Instruction | undefined {
  const tokens = slots.tokens('duration');
  const text = [tokens[0]?.word === 'a' ? 1 : (readNumber(tokens[0]) ?? tokens[0]?.text), textOf(tokens.slice(1))].join(
    '',
  );
  const { amount, unit } =
    /^(?<amount>\d+(?:\.\d+)?)(?<unit>ms|milliseconds?|s|secs?|seconds?|min|minutes?)$/i.exec(text)?.groups ?? {};
  if (!amount || !unit) return undefined;
  const scale = (/^(ms|mil)/i.test(unit) && 1) || (/^min/i.test(unit) && 60_000) || 1000;
  return wait(Math.round(Number(amount) * scale));
}

function upload(slots: Slots): Instruction | undefined {
  const parts = splitAt(slots.tokens('files'), [',', 'and']);
  const files = parts.map((part) =>
    part.length === 1 && /\.\w+$/.test(textOf(part)) ? textOf(part) : quotedText(part),
  );
  if (files.includes(undefined)) throw new Unclear('Name the file to upload: Upload "photo.png"');
  const element = slots.has('element') ? slots.target() : undefined;
  return { $case: 'upload', value: { element, files: files.flatMap((file) => file ?? []) } };
}

function mock(slots: Slots, reply: Partial<Mock>): Instruction | undefined {
  const tokens = slots.tokens('request');
  const method = tokens.length === 2 ? (tokens[0]?.text.toUpperCase() ?? '') : '';
  const address = tokens.at(-1)?.text ?? '';
  const isAddress = asAddress(address.replaceAll('*', 'x')) !== undefined || address.startsWith('*');
  const status = slots.has('status') ? Number(textOf(slots.tokens('status'))) : 200;
  if (tokens.length > 2 || !/^(|GET|POST|PUT|PATCH|DELETE)$/.test(method) || !isAddress) return undefined;
  return status >= 200 && status < 600
    ? { $case: 'mock', value: Mock.create({ method, address, status, ...reply }) }
    : undefined;
}

function mockWith(slots: Slots, key: 'body' | 'file'): Instruction | undefined {
  const text = slots.tokens('reply').length === 1 ? textOf(slots.tokens('reply')) : undefined;
  return text !== undefined && (key === 'file' || slots.tokens('reply')[0]?.quoted)
    ? mock(slots, { [key]: text })
    : undefined;
}

function remember(slots: Slots): Instruction | undefined {
  const name = (slots.has('name') ? textOf(slots.tokens('name')) : slots.element().name).replace(
    /^\{\{\s*|\s*\}\}$/g,
    '',
  );
  if (!/^\p{L}[\p{L}\p{N} _-]*$/u.test(name) || name.toLowerCase() === 'unique' || slots.tokens('name').length > 3)
    return undefined;
  return { $case: 'remember', value: { element: slots.element(), name } };
}

const MOCK = '(mock|stub) [requests to|the request to] {request} (with|to return|to answer|to respond with|as)';
const STATUS = '[status|http|the status|a] {status}';
const UPLOAD = '(upload|attach|choose the file|select the file) [the] [file|files|image|photo|document]';

export const BROWSER: Rule[] = [
  rule(`(accept|confirm|acknowledge|ok) [the] ${ANY_DIALOG}`, () => answer(true)),
  rule('(accept|confirm) (the two|both) [javascript|js] (alerts|dialogs|confirmations)', () => [
    answer(true),
    answer(true),
  ]),
  rule('(accept|confirm) [it|the deletion|the removal|deletion|the action|when asked|when prompted]', () =>
    answer(true),
  ),
  rule(`(cancel|reject|decline) [the] ${ANY_DIALOG}`, () => answer(false)),
  rule(`(dismiss|close) [the] ${NATIVE_DIALOG}`, () => answer(false)),
  rule(`dismiss [the] ${DIALOG}`, () => answer(false)),
  rule(`(click|press) (ok|yes) (in|on) [the] ${DIALOG}`, () => answer(true)),
  rule(`(click|press) (cancel|no) (in|on) [the] ${DIALOG}`, () => answer(false)),
  rule(
    '(type|enter) {value} (in|into|at) the [browser|javascript] prompt [and accept|and accept it|and confirm|and click ok]',
    (slots) => answer(true, slots.value()),
  ),
  rule('(answer|accept) the prompt with {value}', (slots) => answer(true, slots.value())),
  rule(`(switch|go|move) to the (new|newest|newly opened|opened|latest) ${TAB}`, () => switchTab(-1)),
  rule('switch to the (popup|pop-up) [window]', () => switchTab(-1)),
  rule(`(switch|go|return) [back] to the (original|main) ${TAB}`, () => switchTab(1)),
  rule(`(switch|go|return) back to the first ${TAB}`, () => switchTab(1)),
  rule(`(switch|go|return) [back] to the (previous|other) ${TAB}`, () => switchTab(0)),
  rule('switch back', () => switchTab(0)),
  rule('(switch|go) [back] to [the] {which} (window|browser tab|browser window)', (slots) => {
    const [first, ...more] = slots.tokens('which');
    const ordinal = first && more.length === 0 ? readOrdinal(first) : 0;
    return switchTab(ordinal, ordinal === 0 ? slots.name('which') : '');
  }),
  rule('switch to [the] (window|browser tab|browser window) [titled|named] {which}', (slots) =>
    switchTab(0, slots.name('which')),
  ),
  rule(`close (the|this|that) [new|current] ${TAB}`, () => ({ $case: 'closeTab', value: {} })),
  rule(`${UPLOAD} {files} (to|in|into|as|using|via|with|through|for) {element}`, upload),
  rule(`${UPLOAD} {files}`, upload),
  rule('(wait|pause|sleep) [for] [at least|about] {duration}', waitFor),
  rule('wait [for] (a moment|a bit|briefly)', () => wait(1000)),
  rule(
    'wait (for|until) [the] (page|it|app|everything) (to load|loads|has loaded|is loaded|to finish loading|load)',
    () => wait(0),
  ),
  rule('[use|uses] [an] explicit wait', () => wait(0)),
  rule(`${MOCK} ${STATUS} [error]`, (slots) => mock(slots, {})),
  rule(`${MOCK} ${STATUS} and [the] file {reply}`, (slots) => mockWith(slots, 'file')),
  rule(`${MOCK} ${STATUS} and [the] [body|json] {reply}`, (slots) => mockWith(slots, 'body')),
  rule(`${MOCK} [the] file {reply}`, (slots) => mockWith(slots, 'file')),
  rule(`${MOCK} [the] [body|json] [:] {reply}`, (slots) => mockWith(slots, 'body')),
  rule('(mock|stub) {request} (to fail|as failing|with a network error)', (slots) => mock(slots, { status: 0 })),
  rule('(remember|note|store|save|record|note down) [the value of|the text of] {element} as {name}', (slots) =>
    /^(an? )?(draft|pdf|csv|template|copy)$/.test(slots.words('name')) ? undefined : remember(slots),
  ),
  rule('(remember|note down) [the value of|the text of] {element}', (slots) =>
    slots.words('element').startsWith('the ') ? remember(slots) : undefined,
  ),
];
