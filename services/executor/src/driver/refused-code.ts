import type { ConsoleMessage } from 'playwright-core';
import type { FailedRequest } from './browser-driver.ts';

const REFUSALS: [RegExp, string][] = [
  [/MIME type/, 'wrong content type'],
  [/digest in the 'integrity' attribute/, 'wrong integrity hash'],
];

/** A script or a stylesheet that arrived, and that the browser would not use. Only the console tells of it. */
export function refusedCodeIn(message: ConsoleMessage): FailedRequest | undefined {
  // The browser's own messages have no arguments.
  if (message.type() !== 'error' || message.args().length > 0) return undefined;
  const text = message.text();
  const [, reason] = REFUSALS.find(([pattern]) => pattern.test(text)) ?? [];
  if (!reason) return undefined;
  const url = /'(https?:[^']+)'/.exec(text)?.[1] ?? message.location().url;
  return { url, reason, type: /apply style|\.css\b/.test(text) ? 'stylesheet' : 'script' };
}
