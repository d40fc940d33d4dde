import { setTimeout as sleep } from 'node:timers/promises';
import { PageChanged } from '../driver/browser-driver.ts';
import { StepFailure } from './step-failure.ts';

export const POLL_MS = 50;

export class Deadline {
  private readonly start = performance.now();

  constructor(
    readonly totalMs: number,
    /** What to do between two attempts. */
    readonly pause: () => Promise<void> = () => sleep(Math.min(POLL_MS, this.remainingMs)),
  ) {}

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
    await deadline.pause();
  }
}

/** Undefined when the document goes away meanwhile. */
export function unlessChanged<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof PageChanged) return undefined;
    throw error;
  });
}
