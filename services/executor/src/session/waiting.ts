import { setTimeout as sleep } from 'node:timers/promises';
import { type DriverPage, PageChanged } from '../driver/browser-driver.ts';
import { StepFailure } from './step-failure.ts';

const POLL_MS = 50;
const QUIET_MS = 60;
/** A page that never stops changing, such as one with a clock, is waited for this long. */
const RESTLESS_MS = 1000;
/** A request still unanswered after this long is an open stream, and not something that the page is waiting for. */
const OPEN_STREAM_MS = 3000;

export class Deadline {
  private readonly start = performance.now();

  constructor(readonly totalMs: number) {}

  get elapsedMs(): number {
    return performance.now() - this.start;
  }

  get remainingMs(): number {
    return Math.max(0, this.totalMs - this.elapsedMs);
  }
}

/** The page is not as a step needs it, so far. At the deadline this is the step's failure. */
export class NotYet extends StepFailure {}

/** Repeats `attempt` while it throws NotYet or the page changes under it. */
export async function eventually<Result>(deadline: Deadline, attempt: () => Promise<Result>): Promise<Result> {
  let reason = new NotYet('The page kept reloading.');
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof NotYet) reason = error;
      else if (!(error instanceof PageChanged)) throw error;
    }
    if (deadline.remainingMs === 0) throw reason;
    await sleep(Math.min(POLL_MS, deadline.remainingMs));
  }
}

export function isLoading(page: DriverPage): boolean {
  const { navigation, pendingSince } = page.activity();
  const awaitsDocument = navigation.status === undefined && navigation.error === undefined && pendingSince.length > 0;
  return awaitsDocument || pendingSince.some((since) => performance.now() - since < OPEN_STREAM_MS);
}

/** Waits for every request, however slow. At the deadline, those that are left are open streams after all. */
export async function untilAnswered(page: DriverPage, deadline: Deadline): Promise<void> {
  while (page.activity().pendingSince.length > 0 && deadline.remainingMs > 0) await sleep(POLL_MS);
}

/** Waits for the requests in flight, the fonts and a quiet DOM. A page that polls without a pause gets `limitMs`. */
export async function settle(page: DriverPage, limitMs: number): Promise<void> {
  const deadline = new Deadline(limitMs);
  while (deadline.remainingMs > 0) {
    if (isLoading(page)) {
      await sleep(10);
      continue;
    }
    try {
      await page.top().call('whenQuiet', QUIET_MS, Math.min(RESTLESS_MS, deadline.remainingMs));
      if (!isLoading(page)) return;
    } catch (error) {
      if (!(error instanceof PageChanged)) throw error;
    }
  }
}
