// The sessions that an executor's tests share: one for each run, side and account. They are held in memory only.
import type { LoggedIn } from './log-in.ts';
import { NotReady } from './not-ready.ts';

/** The end of a run may not be heard of. */
const RUNS_KEPT = 100;

export class Logins {
  private readonly runs = new Map<string, Map<string, Promise<LoggedIn>>>();

  /** A log-in that was refused is not tried again, which would only lock the account. */
  share(
    runId: string,
    key: string,
    logIn: () => Promise<LoggedIn>,
  ): { session: Promise<LoggedIn>; isNew: boolean; drop(): void } {
    const sessions = this.runs.get(runId) ?? new Map<string, Promise<LoggedIn>>();
    this.runs.set(runId, sessions);
    for (const old of [...this.runs.keys()].slice(0, -RUNS_KEPT)) this.forget(old);
    const known = sessions.get(key);
    const session = known ?? logIn();
    const drop = (): void => {
      if (sessions.get(key) === session) sessions.delete(key);
    };
    if (!known) {
      sessions.set(key, session);
      session.catch((error: unknown) => (error instanceof NotReady && !error.transient) || drop());
    }
    return { session, isNew: !known, drop };
  }

  forget(runId: string): void {
    this.runs.delete(runId);
  }
}
