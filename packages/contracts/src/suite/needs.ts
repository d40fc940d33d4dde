// The keys of a spec's front matter that are about the app's state.
import { z } from 'zod';
import { Needs } from '../generated/visual_uat/v1/plan.ts';
import { NO_ACCOUNT } from './auth.ts';
import { oneOf, words } from './fields.ts';
import { mockOf, mocksSchema } from './mocks.ts';

const MOST_LOCKS = 10;
const LONGEST_LOCK = 50;

const plain = (text: string): string => text.trim().normalize().toLowerCase();
const choice = <const Choices extends readonly string[]>(choices: Choices) => {
  const error = `must be ${choices.join(' or ')}`;
  return z.string({ error }).transform(plain).pipe(z.enum(choices, { error }));
};
const lockSchema = words('a name').max(LONGEST_LOCK, { error: `must have ${LONGEST_LOCK} characters at most` });

const needsSchema = z
  .object({
    auth: oneOf([words('the name of an account'), z.literal(false)], 'the name of an account, or none'),
    session: choice(['shared', 'own']),
    lock: oneOf(
      [lockSchema, z.array(lockSchema).max(MOST_LOCKS, { error: `must hold ${MOST_LOCKS} at most` })],
      'a name, or a list of names',
    ),
    reset: z.boolean({ error: 'must be true or false. The hook itself is set in the config file' }),
    mocks: mocksSchema,
    random: choice(['same', 'fresh']),
  })
  .partial();

export const NEEDS_KEYS = Object.keys(needsSchema.shape);

/** Of front matter with its keys in lower case: undefined when it has none of these keys, and a text when one is wrong. */
export function readNeeds(entries: Record<string, unknown>): Needs | string | undefined {
  if (!NEEDS_KEYS.some((key) => key in entries)) return undefined;
  const parsed = needsSchema.safeParse(entries);
  if (!parsed.success)
    return parsed.error.issues.map(({ path, message }) => `${z.core.toDotPath(path)}: ${message}.`).join('\n');
  const { auth = '', session, lock = [], reset, mocks = [], random } = parsed.data;
  return Needs.create({
    account: auth === false ? NO_ACCOUNT : plain(auth),
    ownSession: session === 'own',
    // `lock: cart, stock` is a list to whoever writes it.
    locks: [
      ...new Set(
        [lock]
          .flat()
          .flatMap((names) => names.split(','))
          .map(plain),
      ),
    ].filter(Boolean),
    skipsReset: reset === false,
    mocks: mocks.map(mockOf),
    freshRandom: random && random === 'fresh',
  });
}

/** For a plan that came from outside. */
export function areLocksSound({ locks }: Needs): boolean {
  return JSON.stringify(locks).length <= MOST_LOCKS * (LONGEST_LOCK + 10);
}
