import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeStep } from '../describe-step.ts';
import { SentenceReader } from './reader.ts';
import { Unclear } from './unclear.ts';

function readSentence(sentence) {
  const reader = new SentenceReader();
  reader.read('Go to /');
  const steps = reader.read(sentence);
  if (steps instanceof Unclear) throw steps;
  return steps.map(({ instruction }) => instruction);
}

const read = (sentence) =>
  readSentence(sentence)
    .map((instruction) => describeStep({ instruction }))
    .join(', then ');

const manual = readFileSync(new URL('../../../../docs/specs.md', import.meta.url), 'utf8');
const tables = manual.split('| Step | Read as |').slice(1);
const rowsOf = (table) =>
  [...table.matchAll(/^\| `(.*)` \| (.*) \|$/gm)].map(([, sentence, reading]) => [sentence, reading]);
const documentedTables = tables.map((table) => rowsOf(table.split('\n\n')[0]));
const documented = documentedTables.flat();

test('the manual has examples to check', () => {
  expect(documented.length).toBeGreaterThan(80);
});

test.each(documentedTables.map((rows) => [rows[0][0], rows]))('reads as the manual says, from "%s" on', (_, rows) => {
  const reader = new SentenceReader();
  const readings = rows.map(([sentence]) => [sentence, reader.read(sentence).map(describeStep).join(', then ')]);
  expect(readings).toEqual(rows);
});

test.each([
  ['When the user clicks on the “Save” button.', 'click button "Save"'],
  ['**Click** **Try it out**', 'click "Try it out"'],
  ["Click 'Don't ask again'", `click "Don't ask again"`],
  ['Click "Terms and conditions"', 'click "Terms and conditions"'],
  ['Click Sign in with a passkey', 'click "Sign in with a passkey"'],
  ['Click the Log in button in the dialog', 'click button "Log in" in dialog'],
  ['Click Last 7 days', 'click "Last 7 days"'],
  ['Click First class', 'click "First class"'],
  ['Press "Delete" in the row "Alice"', 'click "Delete" in row "Alice"'],
  ['Press the "Delete" key', 'press the key Delete'],
  ['Press "Enter"', 'press the key Enter'],
  ['Replace the text with {"city": "Oslo"}', 'type "{"city": "Oslo"}" into the active field'],
  ['Check the menu lists Cut and Copy', 'expect "Cut" in menu to be visible, then expect "Copy" in menu to be visible'],
  [
    'The menu offers Help, Settings and Logout',
    ['Help', 'Settings', 'Logout'].map((name) => `expect "${name}" in menu to be visible`).join(', then '),
  ],
  ['I see "Bye" and log out', 'expect the text "Bye" to be visible, then click "Log out"'],
  ['Type "a" in both Password and Repeat', 'type "a" into "Password", then type "a" into "Repeat"'],
  ['Click the Age header twice to sort the rows', 'click header "Age", then click header "Age"'],
  [
    'The Alerts Center opens and includes "New"',
    'expect "Alerts Center" to be expanded, then expect "Alerts Center" to contain "New"',
  ],
  ['Click "Next" instead', 'click "Next"'],
  [
    'Type {"a": "}"} into Left and ["b", 2] into Right',
    'type "{"a": "}"}" into "Left", then type "["b", 2]" into "Right"',
  ],
  ['Checkpoint: viewport', 'checkpoint "viewport"'],
  ['Checkpoint header', 'checkpoint "header"'],
  ['Take a viewport screenshot: top', 'checkpoint "top" of the viewport'],
  ['I take a screenshot of the visible area named "top"', 'checkpoint "top" of the viewport'],
  ['Take a screenshot of the whole page: all', 'checkpoint "all"'],
  ['Checkpoint of the "Window" section', 'checkpoint of section "Window"'],
  ['Checkpoint of the section named "Cart"', 'checkpoint of section "Cart"'],
  ['Checkpoint of the section named "Cart": full', 'checkpoint "full" of section "Cart"'],
  ['Take a screenshot of the header named top', 'checkpoint "top" of header'],
  ['Checkpoint of the header and click Pay', 'checkpoint of header, then click "Pay"'],
  ['Hover over Pay and take a screenshot of it', 'hover "Pay", then checkpoint of "Pay"'],
  ['Screenshot of the cart should be "Mug"', 'expect "Screenshot" beside "cart" to be "Mug"'],
  ['Click "Add" 2 times', 'click "Add", then click "Add"'],
  ['I should not see any errors', 'expect error message not to be visible'],
  ['Go to the cart', 'open page "cart"'],
  ['Click Add row', 'click "Add row"'],
  ['Type Ada into the first name field', 'type "Ada" into field "first name"'],
  ['Type "a \\"b\\" in c" into Notes', 'type "a "b" in c" into "Notes"'],
  ['Type x into Notes, then hover over it', 'type "x" into "Notes", then hover "Notes"'],
  ['Press the Save button', 'click button "Save"'],
  ['Press the down arrow key', 'press the key ArrowDown'],
  ['Check that "Saved" is visible', 'expect the text "Saved" to be visible'],
  ['Check "Saved" is visible', 'expect the text "Saved" to be visible'],
  ['I can\'t see "Saved"', 'expect the text "Saved" not to be visible'],
  ['"Saved" is no longer shown', 'expect the text "Saved" not to be visible'],
  ['"Saved" should not be hidden', 'expect the text "Saved" to be visible'],
  ["The Pay button isn't disabled", 'expect button "Pay" to be enabled'],
  ['The status should be "Shipped"', 'expect "status" to be "Shipped"'],
  ['The total should be $1,038.00', 'expect "total" to be "$1,038.00"'],
  ['The User name field should be empty', 'expect field "User name" to be ""'],
  ['Go to /login.html.', 'go to /login.html'],
  ['Expected: "Saved"', 'expect the text "Saved" to be visible'],
])('reads: %s', (sentence, reading) => {
  expect(read(sentence)).toBe(reading);
});

test.each([
  ['Reconcile the ledger', /Not understood/],
  ['Click "Refresh" and reconcile the ledger', /Not understood: reconcile the ledger/],
  ['Click "Add" 300 times', /1 to 50 times/],
  ['Click Save if it is enabled', /Cannot tell/],
  ['Do not click Save', /Not understood/],
  ['Verify that everything works properly', /Not understood/],
  ['Verify the page is correct', /quotes/],
  ['I should see "A" or "B"', /no one answer/],
  ['I should see ""', /quotes/],
  ['The footer should contain ""', /checks nothing/],
  ['Type a valid email into Email', /quotes/],
  ['Click it', /No earlier step/],
  ['Click "Save', /never closed/],
  ['Go to //example.test/', /no path/],
  ['Go to file:///etc/hosts', /no path/],
  ['Wait 61 seconds', /60 seconds at most/],
  ['Checkpoint of the header: ../x', /cannot name a checkpoint/],
  ['Checkpoint of the header: total should be 5', /name and nothing else/],
  ['Checkpoint: ../x', /cannot name a checkpoint/],
  ['Checkpoint: a\\b', /cannot name a checkpoint/],
  ['Checkpoint: the total should be 5', /name and nothing else/],
  ['Click Use email instead', /Name it as the page does, in quotes/],
  ['The Save button is at the top', /position on the page is not checked/],
  [`Click ${'a'.repeat(2000)}`, /2000 characters/],
])('refuses: %s', (sentence, reason) => {
  expect(() => readSentence(sentence)).toThrow(reason);
});

const WORDS =
  'click type into in the row button "a" “b” and , not should be see visible it go to /x checkpoint of viewport : wait for check " \' **'.split(
    ' ',
  );

test('any text is either read into steps or refused as unclear', () => {
  const soup = fc.array(fc.constantFrom(...WORDS), { maxLength: 12 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.oneof(soup, fc.string({ unit: 'binary' })), (sentence) => {
      try {
        return read(sentence) !== '';
      } catch (error) {
        return error instanceof Unclear;
      }
    }),
    { numRuns: 3000 },
  );
});

test('a quoted value comes through to the letter, whatever words of the grammar it holds', () => {
  const value = fc
    .array(fc.oneof(fc.constantFrom(...WORDS), fc.string()))
    .map((words) => words.join(' ').replaceAll('`', ''));
  fc.assert(
    fc.property(value, (text) => {
      fc.pre(text !== '');
      expect(readSentence(`Type \`${text}\` into Notes`)).toMatchObject([{ $case: 'type', value: { value: text } }]);
    }),
  );
});

test('a clause that is not understood is never dropped from a sentence that is', () => {
  const actions = documented.map(([sentence]) => sentence);
  fc.assert(
    fc.property(fc.constantFrom(...actions), fc.constantFrom(' and', ',', ' then', ';'), (sentence, connector) => {
      expect(() => readSentence(`${sentence}${connector} reconcile the ledger`)).toThrow(Unclear);
    }),
  );
});
