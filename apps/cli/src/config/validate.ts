import { z } from 'zod';
import { CommandError, EXIT } from '../exit.ts';

/** Each complaint names its key and what is allowed. None repeats the value, which may be a secret. */
export function validate<Output>(schema: z.ZodType<Output>, value: unknown, source: string): Output {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const complaints = parsed.error.issues.map(({ path, message }) => `${z.core.toDotPath(path) || 'It'} ${message}`);
  throw new CommandError(EXIT.usage, `${source} is not valid.`, ...new Set(complaints));
}
