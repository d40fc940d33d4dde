// The `auth` of a config file or a request.
import { z } from 'zod';
import { headersSchema, keyed, oneOf, words } from './fields.ts';

export const NO_ACCOUNT = 'none';

const cookieSchema = z.object({
  name: words("a cookie's name"),
  value: z.string({ error: 'must be text' }),
  domain: z.string().optional(),
  path: z.string().optional(),
  expires: z.number().optional(),
  httpOnly: z.boolean().optional(),
  secure: z.boolean().optional(),
  sameSite: z.enum(['Strict', 'Lax', 'None'], { error: 'must be Strict, Lax or None' }).optional(),
});

const entriesSchema = z.array(z.object({ name: z.string(), value: z.string() }));

/** What Playwright's `storageState()` writes. */
export const storageStateSchema = z.object(
  {
    cookies: z.array(cookieSchema, { error: 'must be a list of cookies' }).default([]),
    origins: z
      .array(
        z.object({
          origin: z.url({ error: 'must be an origin, such as http://localhost:3000' }),
          localStorage: entriesSchema.default([]),
          sessionStorage: entriesSchema.optional(),
          indexedDB: z.array(z.json()).optional(),
        }),
        { error: 'must be a list of origins' },
      )
      .default([]),
  },
  { error: "must be Playwright's storage state, an object with cookies and origins" },
);

export type StorageState = z.output<typeof storageStateSchema>;
export type Cookie = z.output<typeof cookieSchema>;

const loginKeys = {
  steps: oneOf(
    [
      z.array(words('a sentence')).min(1, { error: 'must hold a sentence' }),
      words('the path of a spec'),
      keyed({ path: words('a name'), content: z.string() }),
    ],
    'a list of sentences, or the path of a spec',
  ),
  basic: keyed({ username: words('a user name'), password: z.string({ error: 'must be text' }) }),
  cookies: oneOf(
    [z.array(cookieSchema), z.record(z.string(), z.string({ error: 'must be text' }))],
    'names with their values, or a list of cookies',
  ),
  headers: headersSchema,
  storageState: oneOf(
    [words('the path of a file'), storageStateSchema],
    "the path of a file that Playwright's storageState() wrote",
  ),
  reuse: z.boolean({ error: 'must be true or false' }),
};

const loginSchema = keyed(loginKeys).partial();
const sideSchema = oneOf([z.literal(NO_ACCOUNT), loginSchema], 'an object, or "none"');
const accountKeys = { ...loginKeys, base: sideSchema, current: sideSchema };
const accountSchema = keyed(accountKeys).partial();

export const authSchema = keyed({
  ...accountKeys,
  accounts: z
    .record(z.string(), accountSchema, { error: 'must map names, such as admin, to ways of logging in' })
    .refine(
      (accounts) => Object.keys(accounts).every((name) => !['', NO_ACCOUNT].includes(name.trim().toLowerCase())),
      {
        error: 'must not have an account that is named "none" or has no name',
      },
    ),
}).partial();

export type AuthSettings = z.output<typeof authSchema>;
export type AccountSettings = z.output<typeof accountSchema>;
export type LoginSettings = z.output<typeof loginSchema>;

/** What an account has besides its steps. It travels as a secret. */
export interface Credentials {
  basic?: { username: string; password: string };
  headers?: Record<string, string>;
  cookies?: Cookie[];
  storageState?: StorageState;
}
