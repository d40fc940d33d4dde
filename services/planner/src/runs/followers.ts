import { EventEmitter } from 'node:events';
import { type ProgressEvent, progressEventOf } from '@visual-uat/api';
import { pause } from '@visual-uat/telemetry';
import { eventsAfter, findRun } from '../store/read-runs.ts';
import type { Database } from '../store/tables.ts';
import { hasEnded } from './run-machine.ts';

export interface NumberedEvent {
  number: number;
  event: ProgressEvent;
}

const EVENTS_AT_A_TIME = 500;
/** For when the bus does not say that there is news. */
const POLL_MS = 1000;

/** Those who follow runs. They read the database, so they can resume on any planner and miss nothing. */
export class Followers {
  private readonly news = new EventEmitter().setMaxListeners(0);

  constructor(private readonly db: Database) {}

  wake(runId: string): void {
    this.news.emit(runId);
  }

  /** The run's events after number `after`, each once and in order. It ends with the run, or when `signal` aborts. */
  async *follow(runId: string, after: number, signal: AbortSignal): AsyncIterable<NumberedEvent> {
    let number = after;
    let woken = new AbortController();
    const wake = (): void => woken.abort();
    this.news.on(runId, wake);
    signal.addEventListener('abort', wake);
    try {
      while (!signal.aborted) {
        woken = new AbortController();
        const run = await findRun(this.db, runId);
        const events = await eventsAfter(this.db, runId, number, EVENTS_AT_A_TIME);
        for (const event of events) {
          number += 1;
          yield { number, event: progressEventOf(event) };
        }
        if (events.length === EVENTS_AT_A_TIME) continue;
        if (!run || hasEnded(run) || events.at(-1)?.news?.$case === 'finished') return;
        await pause(POLL_MS, woken.signal);
      }
    } finally {
      this.news.off(runId, wake);
      signal.removeEventListener('abort', wake);
    }
  }
}
