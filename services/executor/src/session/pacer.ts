import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import type { DriverFrame, DriverPage } from '../driver/browser-driver.ts';
import type { Order, Pace } from '../in-page/time/pace.ts';
import { RequestWatch } from './requests.ts';
import { Deadline, POLL_MS, unlessChanged } from './waiting.ts';

const NETWORK_POLL_MS = 5;
const QUIET_MS = 50;
/** A DOM that never stops changing, as under a feed's messages, is waited for this long. */
const RESTLESS_MS = 1000;
/** A document that may run no script never reports a frame. */
const LONGEST_FRAME_MS = 1000;
const TURN_MS = 1000;
/** While a step waits, time passes in set amounts, which grow so that it keeps up on a slow page. */
const WAITS = { smallMs: 100, smallOnes: 30, largeMs: 500 };
const OBSTRUCTION_POLL_MS = 250;
/** Before then, the browser may only have yet to scroll the element clear. */
const OBSTRUCTED_MS = 400;
/** An action that has not got through by then is waiting for the page, though we cannot see why. */
const STUCK_ACTION_MS = 3000;

/**
 * Waits for a page, and moves its time. That time stands still while a request is in flight and between our calls, so
 * each timer fires at the same point of a test on both sides.
 */
export class Pacer {
  private readonly requests = new RequestWatch();
  private turns = 0;
  private orders = 0;
  private time: number;
  /** At the latest settling, the DOM kept changing though no timer ran. */
  isRestless = false;

  constructor(
    private readonly page: DriverPage,
    private readonly start: { startTime: number; seed: string },
    /** The longest that one settling takes. */
    private readonly settleMs: number,
  ) {
    this.time = start.startTime;
  }

  /** Before each action: the date goes on to the next whole second of the test, and the seed changes. */
  async beginTurn(): Promise<void> {
    if (this.turns > 0) {
      const latest = Math.max(this.time, ...(await this.inFrames((frame) => frame.call('date'))));
      this.time = latest + TURN_MS - ((latest - this.start.startTime) % TURN_MS);
    }
    const turn = { time: this.time, seed: `${this.start.seed} ${this.turns}` };
    this.isLoading();
    this.requests.beginTurn();
    await Promise.all([
      this.page.beginDocumentsWith(turn),
      this.turns > 0 && this.inFrames((frame) => frame.call('beginTurn', turn)),
    ]);
    this.turns += 1;
  }

  isLoading(patienceMs = 0): boolean {
    const { navigation, requests } = this.page.activity();
    const isLoading = this.requests.isLoading(requests, performance.now(), patienceMs);
    const awaitsDocument = navigation.status === undefined && navigation.error === undefined;
    return isLoading || (awaitsDocument && this.hasOpenRequest());
  }

  hasOpenRequest(): boolean {
    return this.page.activity().requests.some(({ endedAt }) => endedAt === undefined);
  }

  async untilAnswered(patienceMs = 0, deadline = new Deadline(this.settleMs)): Promise<void> {
    while (this.isLoading(patienceMs) && deadline.remainingMs > 0) await sleep(NETWORK_POLL_MS);
  }

  /** Waits for requests, fonts and a quiet DOM, and runs the timers that the pace calls for, until there are no more. */
  async settle(pace: Pace, mostMs = this.settleMs): Promise<void> {
    const deadline = new Deadline(Math.min(mostMs, this.settleMs));
    const restless = { leftMs: RESTLESS_MS };
    const order = this.order(pace);
    do await this.untilQuiet(deadline, restless);
    while (deadline.remainingMs > 0 && (await this.runTimers(order, deadline)));
    this.isRestless = restless.leftMs <= 0;
  }

  /** As `settle`, for a page that is quiet already. False when it had nothing to do. */
  async resume(pace: Pace): Promise<boolean> {
    const [deadline, order, restless] = [new Deadline(this.settleMs), this.order(pace), { leftMs: RESTLESS_MS }];
    let hasRun = false;
    while (deadline.remainingMs > 0 && (await this.runTimers(order, deadline))) {
      hasRun = true;
      await this.untilQuiet(deadline, restless);
    }
    return hasRun;
  }

  /** Lets the page's short timers run for this long. False when there were none. */
  advance(ms: number): Promise<boolean> {
    return this.runTimers(this.order({ kind: 'later', ms }), new Deadline(this.settleMs));
  }

  /** Runs the timers that a stop of a tour has set off, and waits for their requests. */
  async react(deadline: Deadline): Promise<void> {
    for (;;) {
      const progress = await this.page.top().call('runTimers');
      if (progress === 'asked') await this.untilQuiet(deadline, { leftMs: RESTLESS_MS });
      if (progress === 'idle' || deadline.remainingMs === 0) return;
    }
  }

  /** `Wait 2 seconds`: that much passes for the page, and for its servers. */
  async wait(ms: number): Promise<void> {
    await Promise.all([
      sleep(ms, undefined, { ref: false }),
      this.runTimers(this.order({ kind: 'wait', ms, isSeen: true }), new Deadline(ms + this.settleMs)),
    ]);
  }

  /** A deadline in whose pauses the page's time passes, no faster than ours. */
  deadline(totalMs: number): Deadline {
    let [waits, since] = [0, performance.now()];
    const deadline: Deadline = new Deadline(totalMs, async () => {
      await sleep(Math.min(POLL_MS, deadline.remainingMs));
      const ms = waits < WAITS.smallOnes ? WAITS.smallMs : WAITS.largeMs;
      if (this.isLoading() || performance.now() - since < ms) return;
      waits += 1;
      since = Math.max(since + ms, performance.now() - ms);
      await this.runTimers(this.order({ kind: 'wait', ms, isSeen: false }), deadline);
    });
    return deadline;
  }

  /** Lets time pass while an action waits for its element, since a timer may enable or uncover it. */
  async whileActing(action: Promise<void>, stateOf: () => Promise<'begun' | 'obstructed' | 'free'>): Promise<void> {
    const done = new AbortController();
    const waiting = new Deadline(Number.POSITIVE_INFINITY);
    const passTime = async (): Promise<void> => {
      for (;;) {
        await sleep(OBSTRUCTION_POLL_MS, undefined, { signal: done.signal });
        const state = await stateOf();
        if (state === 'begun' || done.signal.aborted) return;
        const isWaiting = waiting.elapsedMs > (state === 'obstructed' ? OBSTRUCTED_MS : STUCK_ACTION_MS);
        const pace = { kind: 'wait', ms: OBSTRUCTION_POLL_MS, isSeen: false } as const;
        if (isWaiting && !this.isLoading()) await this.runTimers(this.order(pace), new Deadline(this.settleMs));
      }
    };
    // It ends by being aborted. If the page has gone instead, the action says so.
    const passing = passTime().catch(() => undefined);
    await action.finally(() => done.abort());
    await passing;
  }

  /** In hidden frames too. One whose document goes away meanwhile gives no answer. */
  async inFrames<Answer>(ask: (frame: DriverFrame) => Promise<Answer>): Promise<Answer[]> {
    const answers = await Promise.all(this.page.allFrames().map((frame) => unlessChanged(ask(frame))));
    return answers.filter((answer) => answer !== undefined);
  }

  async nextFrame(): Promise<void> {
    const frame = this.page.top().call('nextFrame');
    await unlessChanged(pTimeout(frame, { milliseconds: LONGEST_FRAME_MS, message: false }));
  }

  private order(pace: Pace): Order {
    this.orders += 1;
    return { number: this.orders, pace };
  }

  /** Whether any fired. */
  private async runTimers(order: Order, deadline: Deadline): Promise<boolean> {
    let hasRun = false;
    do {
      await this.untilAnswered(0, deadline);
      const progress = await this.inFrames((frame) => frame.call('runTimers', order));
      if (progress.every((made) => made === 'idle')) break;
      hasRun = true;
      if (!progress.includes('asked')) continue;
      // The driver hears of a request, and the page of its answer, a moment after the other.
      await this.nextFrame();
      while (this.isLoading() && deadline.remainingMs > 0) {
        await this.untilAnswered(0, deadline);
        await this.nextFrame();
      }
    } while (deadline.remainingMs > 0);
    return hasRun;
  }

  private async untilQuiet(deadline: Deadline, restless: { leftMs: number }): Promise<void> {
    let before: string | undefined;
    while (deadline.remainingMs > 0) {
      if (this.isLoading()) {
        await this.untilAnswered(0, deadline);
        before = undefined;
      }
      const pulses = await this.inFrames((frame) => frame.call('pulse'));
      this.isLoading();
      const now = [this.requests.awaited, ...pulses.map(({ changes }) => changes)].join();
      const isWaiting = pulses.some((pulse) => pulse.isWaiting) || this.isLoading();
      const isQuiet = now === before && pulses.length > 0;
      if (!isWaiting && (isQuiet || (before && restless.leftMs <= 0))) return;
      const pause = new Deadline(QUIET_MS);
      await Promise.all([sleep(QUIET_MS), this.nextFrame()]);
      if (before && !isWaiting) restless.leftMs -= Math.min(pause.elapsedMs, 2 * QUIET_MS);
      before = isWaiting ? undefined : now;
    }
  }
}
