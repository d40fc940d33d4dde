import type { Quarantine } from '@visual-uat/contracts';
import { z } from 'zod';

export const QUARANTINE_FORM =
  'A quarantine needs a reason and a last day, as in: Quarantine: the map is flaky, until 2031-03-31';

const UNTIL = /[(,;]?\s?\b(?:until|till|expires(?: on)?|expiry):? (\d{4}-\d\d-\d\d)\b\)?/i;

export function quarantineOf(reason: string, until: string): Quarantine | undefined {
  return reason.trim() && z.iso.date().safeParse(until).success
    ? { reason: reason.trim(), until, expired: false }
    : undefined;
}

/** `the map is flaky, until 2031-03-31`, in either order. */
export function readQuarantine(text: string): Quarantine | undefined {
  const reason = text.replace(UNTIL, '').replace(/^[\s,;:–—-]+|[,;:.–—-]$/g, '');
  return quarantineOf(reason, UNTIL.exec(text)?.[1] ?? '');
}
