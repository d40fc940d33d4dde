// Stage two: a sentence -> actions and checks.
import { type ElementQuery, LIMITS } from '@visual-uat/contracts';
import { ACTIONS } from './actions.ts';
import { readCheckpoint, readPartialCheckpoint } from './checkpoint.ts';
import { BARE_CHECK, CHECKS } from './checks.ts';
import { matches } from './pattern.ts';
import { type Instruction, type Rule, Slots } from './slots.ts';
import { dropLeading, phraseOf, quotedText, startsWith, type Token, tokenise } from './tokens.ts';
import { Unclear } from './unclear.ts';

const KEYWORDS = ['given', 'when', 'then', 'and', 'but'];
const CONNECTORS = new Set(['and', 'then', 'but', ',', ';']);
const SUBJECTS = ['the user', 'the tester', 'the customer', 'the visitor', 'user', 'tester', 'i', 'we', 'you', 'they'];
const CHECK_VERBS = ['verify', 'check', 'assert', 'ensure', 'confirm', 'expect', 'make sure', 'wait until'];
/** Openings after which the name of a thing is a whole check. */
const EXPECTING = ['wait for', 'expected result :', 'expected result', 'expected :', 'expected', 'result :', 'result'];

const HELP = `A step goes to a path, clicks, types, selects, checks, hovers, presses, waits, takes a checkpoint, or says
what should be so: I should see "Order placed". A name or value with "and" or a comma in it needs quotes.`;

/** The first word of each action. */
const VERBS = new Set([
  ...ACTIONS.flatMap(({ pattern: [first] }) =>
    first && 'choices' in first ? first.choices.map(([verb]) => verb) : [],
  ),
  ...CHECK_VERBS.map((phrase) => phrase.split(' ')[0]),
]);

/** Reads all of a sentence or throws Unclear. `earlier` are the elements that the test named before it. */
export function readSentence(sentence: string, earlier: ElementQuery[] = []): Instruction[] {
  if (sentence.length > LIMITS.sentenceCharacters) {
    throw new Unclear(`A step has ${LIMITS.sentenceCharacters} characters at most.`);
  }
  const tokens = dropLeading(tokenise(sentence), KEYWORDS);
  const checkpoint = readCheckpoint(tokens);
  if (checkpoint) return [checkpoint];

  const instructions: Instruction[] = [];
  for (const clause of clausesOf(tokens)) {
    const named = [...earlier, ...elementsOf(instructions)];
    instructions.push(
      readFurtherText(clause, instructions.at(-1)) ?? readCheckpoint(clause) ?? readClause(clause, named),
    );
  }
  if (instructions.length === 0) throw new Unclear(HELP);
  return instructions;
}

export function tryReadSentence(sentence: string, earlier: ElementQuery[] = []): Instruction[] | Unclear {
  try {
    return readSentence(sentence, earlier);
  } catch (error) {
    if (error instanceof Unclear) return error;
    throw error;
  }
}

export function elementsOf(instructions: Instruction[]): ElementQuery[] {
  return instructions.flatMap(({ value }) => ('element' in value && value.element ? [value.element] : []));
}

function clausesOf(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    if (CONNECTORS.has(token.word) && !token.quoted) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}

/** The "B" and the "C" of: I should see "A" and "B" but not "C". After a negation, "and" is ambiguous. */
function readFurtherText(clause: Token[], previous: Instruction | undefined): Instruction | undefined {
  const text = quotedText(dropLeading(clause, ['not']));
  if (previous?.$case !== 'expectText' || previous.value.negated || !text?.trim()) return undefined;
  return { $case: 'expectText', value: { text, negated: clause.length > 1 } };
}

function readClause(clause: Token[], earlier: ElementQuery[]): Instruction {
  const command = withPlainVerb(dropLeading(clause, SUBJECTS));
  const expected = dropLeading(command, EXPECTING);
  const opened = expected.length < command.length ? expected : dropLeading(command, CHECK_VERBS);
  const statement = withoutAdverbs(opened.length < command.length ? dropLeading(opened, ['that']) : clause);
  const attempts: [Rule[], Token[]][] = [
    [startsWith(command, ['check', 'that']) ? [] : ACTIONS, command],
    [CHECKS, statement],
    [CHECKS.filter(({ pattern: [first] }) => first && 'choices' in first), dropLeading(statement, SUBJECTS)],
    [expected.length < command.length ? [BARE_CHECK] : [], statement],
  ];

  let firstDoubt: Unclear | undefined;
  for (const [rules, tokens] of attempts) {
    for (const { pattern, build } of rules) {
      for (const match of matches(pattern, tokens)) {
        try {
          const instruction = build(new Slots(match, earlier));
          if (instruction) return instruction;
        } catch (error) {
          if (!(error instanceof Unclear)) throw error;
          firstDoubt ??= error;
        }
      }
    }
  }
  // Last, because `Screenshot of the cart is visible` is a check.
  const checkpoint = readPartialCheckpoint(clause, earlier);
  if (checkpoint) return checkpoint;
  throw firstDoubt ?? new Unclear(`Not understood: ${phraseOf(clause)}\n${HELP}`);
}

/** "clicks" -> "click" */
function withPlainVerb([first, ...rest]: Token[]): Token[] {
  if (!first) return [];
  const stems = [first.word.replace(/ies$/, 'y'), first.word.replace(/es$/, ''), first.word.replace(/s$/, '')];
  return [{ ...first, word: stems.find((stem) => VERBS.has(stem)) ?? first.word }, ...rest];
}

/** "should now be" -> "should be"; "is no longer" -> "is not" */
function withoutAdverbs(tokens: Token[]): Token[] {
  return tokens.flatMap((token, index) => {
    if (startsWith(tokens, ['no', 'longer'], index)) return [{ ...token, text: 'not', word: 'not' }];
    const followsHelper = ['should', 'is', 'are', 'i', 'can'].includes(tokens[index - 1]?.word ?? '');
    const isAdverb = followsHelper && ['now', 'still', 'also'].includes(token.word);
    return isAdverb || startsWith(tokens, ['no', 'longer'], index - 1) ? [] : [token];
  });
}
