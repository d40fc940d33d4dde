// Which timers are run, and for how long. The executor calls `runTimers` until it has nothing more to do.
import { requestsMade } from '../activity.ts';
import { nextTask } from '../native.ts';
import { hasOpenedSomething } from '../pointer.ts';
import { awaitsReply } from '../replies.ts';
import { looksBusy, showsMessage } from './busy.ts';
import { date, fire, idleUntil, skipTo, timeline } from './clock.ts';
import type { Timer } from './timeline.ts';

export type Pace =
  /** Just long enough for the page to react, so that a check can still see a passing state. */
  | { kind: 'glance' }
  /** Until the page has rendered what it had put off. What takes longer, as toasts and carousels do, is held. */
  | { kind: 'step' }
  /** As `step`, and loops get the time to end. `isRepeat` moves slow loops on by one round. */
  | { kind: 'checkpoint'; isRepeat: boolean }
  /** A set time more, for the timers that `step` would run. */
  | { kind: 'later'; ms: number }
  /** A set time for all timers. Unless it `isSeen`, the date stays where the last of them fired. */
  | { kind: 'wait'; ms: number; isSeen: boolean };

export interface Order {
  number: number;
  pace: Pace;
}

/** `asked`: it stopped because a request may have begun, whose answer comes before any more time passes. */
export type Progress = 'idle' | 'ran' | 'asked';

interface Plan {
  isHeld(timer: Timer): boolean;
  /** Time passes for as long as there is a timer that it is worth passing for. */
  isAwaited(timer: Timer): boolean;
  finish?(): void;
}

const GLANCE_MS = 100;
const LOOPS_AFTER_A_STEP_MS = 900;
const LOOPS_AT_A_CHECKPOINT_MS = 4000;
/** How far past the loops' time a chain of different timers is followed. */
const CHAINS_MS = 5000;
const LONGEST_DELAY_MS = { loaded: 2000, acted: 1999, opened: 1000, busy: 5000 };
/** A loop this slow is no animation, and is held after a few rounds. */
const SLOW_LOOP_MS = 500;
const SLOW_LOOPS_RUN_MS = 3000;
const REACTION_MS = 300;
/** One call lets no more pass, so that frames keep abreast and requests that we cannot see are waited for. */
const SLICE_MS = 250;
/** A framework renders in one task, and runs its effects in the next. */
const TASKS_AFTER_A_TIMER = 2;

let plan: Plan = { isHeld: () => true, isAwaited: () => false };
/** Where on the timeline the latest action or wait was. */
let origin = 0;
let orderNumber: number | undefined;
let requestsTold = 0;
let hasActed = false;
let textAtAction: string | null | undefined;
/** The page is looked at once a call, and only if a timer's fate depends on it. */
let seen: { isBusy?: boolean; hasOpened?: boolean; hasMessage?: boolean } = {};

export function beginPacing(): void {
  origin = timeline.now;
  hasActed = true;
  textAtAction = document.body?.textContent;

  timeline.forgetLoops();
}

function setPace(pace: Pace): void {
  const { now } = timeline;
  switch (pace.kind) {
    case 'glance':
      plan = { isHeld: isLong, isAwaited: ({ due }) => due <= origin + GLANCE_MS };
      return;
    case 'step':
      plan = settling(origin + LOOPS_AFTER_A_STEP_MS);
      return;
    case 'checkpoint':
      if (pace.isRepeat) timeline.forgetLoops();
      // In whole seconds, so that a short timer on one side alone does not shift that side's loops.
      plan = settling(origin + 1000 * Math.floor((now - origin) / 1000) + LOOPS_AT_A_CHECKPOINT_MS);
      return;
    case 'later':
      plan = { isHeld: isLong, isAwaited: ({ due }) => due <= now + pace.ms };
      return;
    case 'wait':
      plan = waiting(now + pace.ms, pace.isSeen ? date() + pace.ms : 0);
  }
}

/** Runs only the timers that are set from here on, briefly. The others keep their places, whatever time this takes. */
export function paceReactions(lastOldId: number): void {
  const start = timeline.now;
  plan = {
    isHeld: ({ id }) => id <= lastOldId,
    isAwaited: ({ due }) => due <= start + REACTION_MS,
    finish() {
      origin += timeline.now - start;
    },
  };
}

/** A pace begins at the first call with its number. With no order, the one under way goes on. */
export async function runTimers(order?: Order): Promise<Progress> {
  if (order && order.number !== orderNumber) {
    orderNumber = order.number;
    requestsTold = requestsMade();
    setPace(order.pace);
  }
  const { isHeld, isAwaited } = plan;
  // What a scroll has just set off may be a task away from its request.
  if (!order) await nextTask();
  seen = {};
  let end: number | undefined;
  for (;;) {
    const timer = timeline.next(isHeld);
    if (!timer || !(isAwaited(timer) || timeline.pending.some((other) => !isHeld(other) && isAwaited(other)))) break;
    if (awaitsReply()) return 'asked';
    end ??= timer.due + SLICE_MS;
    if (timer.due > end) break;
    // Styles are worked out between two frames, and transitions start from them.
    if (timer.kind === 'frame' && timer.due > timeline.now) document.documentElement?.getBoundingClientRect();
    fire(timer, isHeld);
    for (let task = 0; task < TASKS_AFTER_A_TIMER; task += 1) await nextTask();
    if (requestsMade() !== requestsTold) return tellOfRequests();
  }
  if (end !== undefined) return 'ran';
  if (!order && requestsMade() !== requestsTold) return tellOfRequests();
  plan.finish?.();
  plan.finish = undefined;
  return 'idle';
}

function tellOfRequests(): Progress {
  requestsTold = requestsMade();
  return 'asked';
}

function settling(loopsUntil: number): Plan {
  return { isHeld: isLong, isAwaited: (timer) => timer.due <= loopsUntil + (isLoop(timer) ? 0 : CHAINS_MS) };
}

function waiting(end: number, dateAtEnd: number): Plan {
  const isHeld = (): boolean => false;
  const finish = (): void => {
    idleUntil(end, isHeld);
    if (dateAtEnd > 0) skipTo(dateAtEnd);
    origin = end;
  };
  return { isHeld, isAwaited: ({ due }) => due <= end, finish };
}

/** Two timeouts with one text may still be two pauses of one task. */
function isLoop({ kind, round }: Timer): boolean {
  return kind === 'frame' || round >= (kind === 'interval' ? 1 : 2);
}

/** A slow loop may be a few stages that end. An interval of a second or more hardly ever is. */
function hasHadItsRounds({ kind, delay, round }: Timer): boolean {
  return kind === 'interval' && delay >= 1000 ? round > 0 : round * delay >= SLOW_LOOPS_RUN_MS;
}

function isLong(timer: Timer): boolean {
  const { delay } = timer;
  if (delay < SLOW_LOOP_MS) return false;
  if (delay > LONGEST_DELAY_MS.busy) return true;
  if (!hasHadItsRounds(timer) && (delay <= LONGEST_DELAY_MS.opened || delay <= longestDelay())) return false;
  seen.isBusy ??= looksBusy();
  return !seen.isBusy;
}

/** Once the page has answered, a timer of a second or two is likelier to take that answer away than to bring one. */
function longestDelay(): number {
  seen.hasMessage ??= (hasActed && textAtAction !== document.body?.textContent) || showsMessage();
  if (seen.hasMessage) return LONGEST_DELAY_MS.opened;
  if (!hasActed) return LONGEST_DELAY_MS.loaded;
  seen.hasOpened ??= hasOpenedSomething();
  return seen.hasOpened ? LONGEST_DELAY_MS.opened : LONGEST_DELAY_MS.acted;
}
