import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';

/** A server that a service depends on. */
export interface Part {
  /** Rejects unless it can be used. */
  ping(): Promise<unknown>;
}

const PING_TIMEOUT_MS = 2000;
const PING_AGAIN_MS = 1000;

export function isUp(part: Part): Promise<boolean> {
  return pTimeout(part.ping(), { milliseconds: PING_TIMEOUT_MS }).then(
    () => true,
    () => false,
  );
}

/** Resolves when the part answers, or when `signal` aborts. */
export async function untilUp(part: Part, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && !(await isUp(part))) await pause(PING_AGAIN_MS, signal);
}

/** A sleep that `signal` cuts short. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return sleep(milliseconds, undefined, { signal }).catch(() => undefined);
}
