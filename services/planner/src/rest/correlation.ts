import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { z } from 'zod';

export const CORRELATION_HEADER = 'x-correlation-id';

/** It goes into logs, headers and metadata as it is. */
export const correlationIdSchema = z
  .string()
  .regex(/^[\w.:/=+@#-]{1,128}$/, { error: 'must be 1 to 128 letters, digits or _.:/=+@#-' });

export function correlationIdOf({ headers }: IncomingMessage): string {
  return correlationIdSchema.safeParse(headers[CORRELATION_HEADER]).data ?? randomUUID();
}
