import { type ElementQuery, TextMatch } from '@visual-uat/contracts';
import { fieldInHand, lastAction, lastOfKind, lastTyped } from '../discourse.ts';
import { click, described, expectContent, type Instruction, ofKind, press, submit, type } from '../instructions.ts';
import { isVague } from '../phrases/bare-words.ts';
import { readElement } from '../phrases/element-phrase.ts';
import { readKey } from '../phrases/keys.ts';
import { isContainer, trailingKind } from '../phrases/kinds.ts';
import { looksLikeData, namesAField, testDatum } from '../phrases/values.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { dropLeading, phraseOf, quotedText, splitAt, textOf } from '../tokens.ts';
import { Unclear } from '../unclear.ts';

const ENTER =
  '(type|enter|put|write|input|key in|type in|fill in|fill|fill out|paste|insert|provide|retype|re-enter|start typing)';
const CONTENT = '[the|its] [existing|current|whole] (text|value|content|contents)';

function typeInto(slots: Slots): Instruction {
  const [element, tokens] = [slots.target(), slots.tokens('value')];
  const again = /^the same (\w+)( again)?$/.test(slots.words('value')) ? lastTyped(slots.discourse) : undefined;
  if (again) return type(element, again);
  // "Enter password in the Password field" does not say which.
  if (
    !tokens[0]?.quoted &&
    !testDatum(tokens, slots.discourse) &&
    textOf(tokens).toLowerCase() === element.name.toLowerCase()
  ) {
    throw new Unclear(`Cannot tell whether this is the value itself: ${phraseOf(tokens)}\nPut the value in quotes.`);
  }
  return type(element, slots.value());
}

/** After a colon, all that follows is the value, unless it is another step or describes one. */
function typeAfterColon(slots: Slots): Instruction | undefined {
  const tokens = slots.tokens('value');
  const isPlain =
    tokens.length > 1 &&
    tokens.every(({ quoted, word }) => !quoted && !['and', 'then', ',', ';', '.', ':'].includes(word));
  const isDescription = isVague(tokens) || ['a', 'an'].includes(tokens[0]?.word ?? '');
  return type(slots.target(), isPlain && !isDescription ? textOf(tokens) : slots.value());
}

/** `Enter "Ada" as the name`, but also `Enter the name as Ada`. */
function typeAs(slots: Slots): Instruction {
  const [left, right] = [slots.tokens('value'), slots.tokens('element')];
  const isField = (tokens: typeof left): number =>
    Number(['the', 'your'].includes(tokens[0]?.word ?? '') || trailingKind(tokens) !== undefined) * 2 +
    Number(namesAField(tokens)) * 2 -
    Number(quotedText(tokens) !== undefined) -
    Number(looksLikeData(tokens)) * 2;
  return isField(left) > isField(right) ? type(slots.target('value'), slots.value('element')) : typeInto(slots);
}

/** `Enter title "Notes"`, `Enter the quantity 3` */
function typeLabelled(slots: Slots): Instruction | undefined {
  const [label, value] = [slots.tokens('element'), slots.tokens('value')];
  const isValue =
    value.length === 1 && (value[0]?.quoted || looksLikeData(value) || (namesAField(label) && !namesAField(value)));
  const isIntroduction = /^(the )?(text|value|word|words|string|number|in)$/.test(slots.words('element'));
  if (!isValue || isIntroduction || label.some(({ word }) => ['in', 'into', 'as', 'with', 'and'].includes(word)))
    return undefined;
  return type(
    slots.inScope(readElement(dropLeading(label, ['a new', 'a', 'an']), slots.discourse, true)),
    slots.value(),
  );
}

/** "Enter the email and password" takes them from the test data. */
function typeTestData(slots: Slots): Instruction[] | undefined {
  const { discourse } = slots;
  const isAll = /^(the |their |valid |test )*(credentials|test data|details|data|form)( with (the )?test data)?$/.test(
    slots.words('value'),
  );
  const data = isAll
    ? Object.entries(discourse.testData).map(([label, value]) => ({ label, value }))
    : splitAt(slots.tokens('value'), [',', 'and']).map((label) => testDatum(label, discourse));
  const steps = data.flatMap((datum) => (datum ? type(slots.inScope(described(datum.label)), datum.value) : []));
  return steps.length > 0 && steps.length === data.length ? steps : undefined;
}

function typeIntoActive(slots: Slots): Instruction {
  const tokens = slots.tokens('value');
  const field = fieldInHand(slots.discourse);
  if (!tokens.some((token) => token.quoted) && !looksLikeData(tokens) && namesAField(tokens)) {
    throw new Unclear(
      `Cannot tell what to type for: ${phraseOf(tokens)}\nGive the value in quotes, or list it under Test data.`,
    );
  }
  return type(field, slots.value());
}

function clear(slots: Slots): Instruction[] | undefined {
  const field = slots.words('element') === 'it' ? lastOfKind(slots.discourse, 'field') : undefined;
  const isNamedSince = lastAction(slots.discourse)?.$case !== 'type' && lastAction(slots.discourse)?.$case !== 'press';
  const fields = field && !isNamedSince ? [field] : slots.targets();
  // "Clear completed" and "Clear all filters" are buttons.
  const isButton = (field: ElementQuery): boolean =>
    /^(all|completed)\b|(filters|selection|history|cart)$/i.test(field.name) && !field.kind;
  if (fields.some(isContainer)) return undefined;
  return fields.map((field) => (isButton(field) ? click(described(`Clear ${field.name}`)) : type(field, '')));
}

/** Nothing is to be done, and it must be so. */
function leftEmpty(slots: Slots): Instruction {
  return expectContent(slots.inScope(ofKind('field', { every: true })), TextMatch.EQUALS, '');
}

function pressKey(slots: Slots): Instruction | undefined {
  const key = readKey(slots.tokens('key'));
  return key ? press(key, slots.has('element') ? slots.target() : undefined) : undefined;
}

/** Without the word "key", `Press "Delete"` and `Press Delete in the row "Alice"` are about a button. */
function pressUnlessButton(slots: Slots): Instruction | undefined {
  const tokens = slots.tokens('key');
  const isInContainer = slots.has('element') && isContainer(slots.element());
  const mayBeButton = /^(delete|home|end|insert|return|up|down|left|right|.)$/i.test(textOf(tokens));
  return mayBeButton && (tokens[0]?.quoted || isInContainer) ? undefined : pressKey(slots);
}

const PRESS =
  '(press|hit|push|tap|use|confirm with|confirm it with|submit with|submit it with|save with|commit with|cancel with)';

export const KEYS: Rule[] = [
  rule(`${PRESS} [the] {key} (key|keys|on the keyboard|key on the keyboard|shortcut)`, pressKey),
  rule(`${PRESS} [the] {key} key (in|on|inside) {element}`, pressKey),
  rule(`${PRESS} [the] [key|keys|shortcut] {key}`, pressUnlessButton),
  rule('(press|hit) [the] {key} (in|on|inside) {element}', pressUnlessButton),
  rule('(press|hit) [on] {element}', (slots) => click(slots.target())),
  rule('(tab|move) (out|away) [of it|of the field]', () => press('Tab')),
  rule('tab to the next field', () => press('Tab')),
  rule('select all [the] text', () => press('ControlOrMeta+a')),
];

export const TYPING: Rule[] = [
  rule(`${ENTER} the following [text|value] (into|in) {element} : {value}`, typeAfterColon),
  rule(`${ENTER} {value}`, typeTestData),
  rule(`${ENTER} {value} (into|in) both {element}`, (slots) =>
    slots.list('element').length > 1 ? slots.targets().map((field) => type(field, slots.value())) : undefined,
  ),
  rule(`${ENTER} {value} (into|in|inside|in to|on|for|under) {element}`, typeInto),
  rule(`${ENTER} {value} as {element}`, typeAs),
  rule(`(replace|overwrite|change|update|edit|correct) ${CONTENT} (with|to|by) {value}`, typeIntoActive),
  rule(`(replace|overwrite|change|update|edit|set) ${CONTENT} (of|in) {element} (with|to|by) {value}`, typeInto),
  rule('(fill|fill in|fill out|populate|replace|overwrite|complete) {element} with [:] {value}', (slots) =>
    slots.target().kind === 'form' || slots.words('value').startsWith('the following')
      ? undefined
      : typeAfterColon(slots),
  ),
  rule('set {value} (to|in|into) {element}', (slots) =>
    quotedText(slots.tokens('value')) !== undefined && slots.target().kind === 'field' ? typeInto(slots) : undefined,
  ),
  rule('(set|change|update|edit|rename|adjust) {element} from {old} to {value}', typeInto),
  rule('(set|change|update|edit|rename|adjust|correct) {element} [back] (to|as|=) {value}', typeInto),
  rule(`(${ENTER.slice(1, -1)}|set) [in|into] {element} (:|=) {value}`, typeAfterColon),
  rule(`${ENTER} {element} {value}`, typeLabelled),
  rule('(append|add) {value} to the end of {element}', (slots) => type(slots.target(), slots.value(), true)),
  rule('append {value} (to|in) {element}', (slots) => type(slots.target(), slots.value(), true)),
  rule('append {value}', (slots) => type(lastOfKind(slots.discourse, 'field'), slots.value(), true)),
  rule('(type|enter|write|input|key in|type in|paste|start typing) {value}', (slots) => {
    const { scope } = slots.discourse;
    return scope ? type(scope, slots.value()) : typeIntoActive(slots);
  }),
  rule(`(clear|delete|erase|remove) [all] ${CONTENT} (of|in|from) {element}`, clear),
  rule(`(clear|delete|erase) [all] ${CONTENT}`, (slots) => type(fieldInHand(slots.discourse), '')),
  rule('(clear|clear out|empty|erase|blank out) {element}', clear),
  rule('(leave|keep) {element} (empty|blank)', (slots) =>
    /^(all |the )*fields$/.test(slots.words('element')) ? leftEmpty(slots) : clear(slots),
  ),
  rule('submit {value} (for|as|in|into) {element}', (slots) => [typeInto(slots), press('Enter')]),
  rule('submit [it|the form]', (slots) =>
    submit(slots.discourse.scope?.kind === 'form' ? slots.discourse.scope : undefined),
  ),
  rule('submit {element}', (slots) => (slots.element().kind === 'form' ? submit(slots.element()) : undefined)),
];
