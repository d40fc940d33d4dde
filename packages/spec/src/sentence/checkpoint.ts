import { Checkpoint } from '@visual-uat/contracts';
import { compile, matches } from './pattern.ts';
import type { Instruction } from './slots.ts';
import { type Token, textOf } from './tokens.ts';
import { Unclear } from './unclear.ts';

const LONGEST_NAME = 60;

const OPENING = '[i|user|the user] [take a|takes a|take|capture a] (checkpoint|screenshot)';
const NAMED = [compile(`${OPENING} (:|-|named|called) {name}`), compile('checkpoint {name}')];
const UNNAMED = compile(`${OPENING} [:]`);

/** The name is a file name too. */
export function isCheckpointName(name: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._()'+&#%$-]*$/u.test(name) && name.length <= LONGEST_NAME;
}

/** A checkpoint without a name is given one by its place in the test. */
export function readCheckpoint(tokens: Token[]): Instruction | undefined {
  const [unnamed] = matches(UNNAMED, tokens);
  if (unnamed) return { $case: 'checkpoint', value: Checkpoint.create() };
  const [named] = NAMED.flatMap((pattern) => [...matches(pattern, tokens)]);
  const words = named?.slots.name;
  if (!words) return undefined;

  const name = textOf(words);
  if (!isCheckpointName(name)) {
    throw new Unclear(
      `"${name}" cannot name a checkpoint. A name starts with a letter or a digit, has ${LONGEST_NAME} characters at most, ` +
        'and holds no slash, colon or comma.',
    );
  }
  // "Checkpoint: total should be 5" reads like a check, and would check nothing.
  if (words.length > 1 && words.some(({ word, quoted }) => quoted || ['and', 'then', 'should', 'of'].includes(word))) {
    throw new Unclear(
      'A checkpoint takes a name and nothing else. Put the name in quotes, and the rest in a step of its own.',
    );
  }
  return { $case: 'checkpoint', value: Checkpoint.create({ name }) };
}
