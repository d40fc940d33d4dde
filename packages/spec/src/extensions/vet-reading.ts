// Whether the steps that a model made of a sentence may stand for it. A model, or a page that talks to it, can be wrong.
import { type ElementQuery, ElementState, secretNameOf, standingVariablesIn, type Unread } from '@visual-uat/contracts';
import type { ReadStep } from '../sentence/reader.ts';
import { asksForAction, asksForCheck, asksOnlyForCheck, numbersIn, quotationsIn, speaksOfAbsence } from './wording.ts';

type Instruction = NonNullable<ReadStep['instruction']>;

/** Not those that bring files, answer for a server, name a checkpoint or a value, or run code. */
const ACTIONS = new Set([
  ...['goTo', 'travel', 'click', 'hover', 'type', 'select', 'setChecked', 'toggle', 'setOpen', 'submit', 'press'],
  ...['scroll', 'drag', 'wait', 'answerDialog', 'switchTab', 'closeTab'],
]);
/** These change nothing, so a check may have them. */
const HARMLESS = new Set(['scroll', 'wait']);

const isCheck = ({ $case }: Instruction): boolean => $case.startsWith('expect');
const plain = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/** What is wrong with the reading, to follow "it". Undefined when nothing is. */
export function faultOfReading(unread: Unread, readAs: string[], steps: ReadStep[]): string | undefined {
  const instructions = steps.flatMap(({ instruction }) => instruction ?? []);
  const said = [unread.sentence, ...Object.values(unread.values), ...Object.values(unread.testData)].join('\n');
  if (!instructions.every((each) => isCheck(each) || ACTIONS.has(each.$case)))
    return 'has a step that only a spec may ask for, such as a checkpoint, an upload or a mock';
  return (
    faultOfReach(instructions, said, [readAs, steps]) ??
    faultOfKind(unread, instructions) ??
    instructions.map((each) => faultOfCheck(each, unread.sentence, said)).find(Boolean) ??
    faultOfOmission(unread.sentence, readAs.join('\n'), instructions)
  );
}

function faultOfReach(instructions: Instruction[], said: string, whole: unknown): string | undefined {
  for (const { $case, value } of instructions) {
    if ($case !== 'goTo' || said.includes(value.address)) continue;
    if (!/^\/(?![/\\])/.test(value.address)) return `leaves the target, for ${value.address}`;
  }
  const named = standingVariablesIn(said).map(secretNameOf);
  const stray = standingVariablesIn(whole)
    .map(secretNameOf)
    .find((name) => name && !named.includes(name));
  if (stray) return `names the secret ${stray}, which the step does not`;
  return JSON.stringify(whole).includes('[redacted]') ? 'uses text that was masked as a secret' : undefined;
}

function faultOfKind({ sentence, isExpectation }: Unread, instructions: Instruction[]): string | undefined {
  const actions = instructions.filter((each) => !isCheck(each));
  const isOnlyCheck = isExpectation || asksOnlyForCheck(sentence);
  if (isOnlyCheck && actions.some(({ $case }) => !HARMLESS.has($case))) return 'turns an expectation into an action';
  if ((isOnlyCheck || asksForCheck(sentence)) && !instructions.some(isCheck)) return 'checks nothing';
  const mustAct = !isOnlyCheck && asksForAction(sentence);
  return mustAct && actions.length === 0 ? 'does nothing of what the step says to do' : undefined;
}

function faultOfCheck(instruction: Instruction, sentence: string, said: string): string | undefined {
  if (!isCheck(instruction)) return undefined;
  if (holdsAlways(instruction)) return 'has a check that cannot fail';
  if (isOfAbsence(instruction) && !speaksOfAbsence(sentence))
    return 'checks that something is absent, which the step does not say';
  const isSaid = (text: string): boolean =>
    plain(said).includes(plain(text)) && numbersIn(text).every((number) => numbersIn(said).includes(number));
  const invented =
    expectedTexts(instruction).find((text) => !isSaid(text)) ??
    expectedNumbers(instruction).find((number) => !numbersIn(said).includes(number));
  return invented === undefined ? undefined : `expects ${JSON.stringify(invented)}, which the step does not say`;
}

/** A value that the step spells out is what it is about. */
function faultOfOmission(sentence: string, reading: string, instructions: Instruction[]): string | undefined {
  const names = [...sentence.matchAll(/\{\{\s*([^{}]+?)\s*\}\}/g)].map(([, name = '']) => name);
  const left = [...quotationsIn(sentence), ...names].find(
    (text) => ![text, JSON.stringify(text).slice(1, -1)].some((form) => plain(reading).includes(plain(form))),
  );
  const spelled = instructions.some(isCheck) ? numbersIn(sentence, 'digits') : [];
  const lost = left ?? spelled.find((number) => !numbersIn(reading).includes(number));
  return lost === undefined ? undefined : `leaves out ${JSON.stringify(lost)}`;
}

function holdsAlways({ $case, value }: Instruction): boolean {
  if ($case === 'expectCount') return !value.negated && value.least === 0 && value.most === undefined;
  return $case === 'expectText' && value.text.trim() === '';
}

/** Such a check holds on nearly any page, so it is the likeliest way for a wrong reading to pass. */
function isOfAbsence({ $case, value }: Instruction): boolean {
  if ($case === 'expectState') return value.negated && value.state === ElementState.VISIBLE;
  if ($case === 'expectCount' && !value.negated) return value.least === 0;
  // "Not empty" asks for something.
  if ($case === 'expectContent' && value.expected === '') return false;
  return 'negated' in value && value.negated;
}

function expectedTexts(instruction: Instruction): string[] {
  const { $case, value } = instruction;
  return [
    ...('expected' in value ? [value.expected] : []),
    ...('text' in value && value.text ? [value.text] : []),
    ...('texts' in value ? value.texts : []),
    ...('name' in value ? [value.name] : []),
    ...($case === 'expectState' && value.element && isValue(value.element, value.state) ? [value.element.name] : []),
  ];
}

/** That the text "$38" is visible is an expected value, where the "Home" link is only a thing on the page. */
function isValue({ name, kind }: ElementQuery, state: ElementState): boolean {
  return state === ElementState.VISIBLE && (['', 'text'].includes(kind) || /\d/.test(name));
}

/** "None" and "some" need no number in the sentence. */
function expectedNumbers({ $case, value }: Instruction): number[] {
  if ($case === 'expectStatus') return [value.status];
  if ($case !== 'expectCount') return [];
  const { least, most } = value;
  return most === 0 || (least === 1 && most === undefined) ? [] : [least, most ?? 0].filter(Boolean);
}
