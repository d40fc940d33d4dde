// The `reset` of a config file or a request.
import { z } from 'zod';
import { addressSchema, headersSchema, keyed, methodSchema, oneOf, words } from './fields.ts';

export const RESET_TIMEOUT_MS = 60_000;

const timeoutError = { error: 'must be a whole number from 1 to 3600000' };

const requestSchema = keyed({
  url: addressSchema,
  method: methodSchema.optional(),
  headers: headersSchema.optional(),
  body: z.string({ error: 'must be text. For data, use json' }).optional(),
  json: z.json().optional(),
}).refine(({ body, json }) => body === undefined || json === undefined, { error: 'takes body or json, and not both' });

const hookKeys = {
  command: words('a shell command').refine((command) => !/\{\{\s*env\./i.test(command), {
    error: 'gets the environment itself: write $NAME, and not {{env.NAME}}',
  }),
  request: oneOf([addressSchema, requestSchema], 'such as "POST /test/reset", or an object with a url'),
  timeoutMs: z.int(timeoutError).min(1, timeoutError).max(3_600_000, timeoutError),
};

const hookSchema = keyed(hookKeys).partial();

export type ResetHook = z.output<typeof hookSchema>;
export type ResetSettings = ResetHook & { base?: ResetHook; current?: ResetHook };

/** A side's own command or request replaces the shared one. */
export function hookOf({ base, current, ...shared }: ResetSettings, side: 'base' | 'current'): ResetHook {
  const own = side === 'base' ? base : current;
  return own?.command || own?.request ? { timeoutMs: shared.timeoutMs, ...own } : { ...shared, ...own };
}

const isOneWay = ({ command, request }: ResetHook): boolean => (command === undefined) !== (request === undefined);

export const resetSchema = keyed({ ...hookKeys, base: hookSchema, current: hookSchema })
  .partial()
  .refine((reset) => isOneWay(hookOf(reset, 'base')) && isOneWay(hookOf(reset, 'current')), {
    error: 'takes either a command or a request, for each side',
  });

/** It travels as a secret. */
export interface ResetRequest {
  method: string;
  address: string;
  headers: Record<string, string>;
  body?: string;
}
