// A document's timers, on a time that moves only when it is told to. Pure.

export interface Timer {
  id: number;
  kind: 'timeout' | 'interval' | 'frame';
  delay: number;
  due: number;
  /** The same for each timer of a loop. */
  key: string;
  /** How often its loop had come round when it was set, since `forgetLoops`. */
  round: number;
  callback(): void;
}

export const FRAME_MS = 16;
/** As in HTML, a loop of timers with no delay is slowed down. Here that is what ends it. */
const MOST_AT_ONCE = 5;
const SLOWED_MS = 4;

export class Timeline {
  now = 0;
  /** In the order in which they were set. */
  private readonly timers = new Map<number, Timer>();
  private readonly rounds = new Map<string, number>();
  private readonly firedNow = new Map<string, number>();
  private latestId = 0;

  get lastId(): number {
    return this.latestId;
  }

  get pending(): Timer[] {
    return [...this.timers.values()];
  }

  add(kind: Timer['kind'], delay: number, source: string, callback: () => void): Timer {
    this.latestId += 1;
    return this.set({ id: this.latestId, kind, delay, key: `${delay} ${source}`, callback });
  }

  cancel(id: number, isFrame: boolean): void {
    if ((this.timers.get(id)?.kind === 'frame') === isFrame) this.timers.delete(id);
  }

  /** The earliest, and of those the one that was set first. */
  next(isHeld: (timer: Timer) => boolean): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.timers.values()) if ((!first || timer.due < first.due) && !isHeld(timer)) first = timer;
    return first;
  }

  /** A held timer has as long to go afterwards as it had before. */
  moveTo(time: number, isHeld: (timer: Timer) => boolean): void {
    if (time <= this.now) return;
    for (const timer of this.timers.values()) if (isHeld(timer)) timer.due += time - this.now;
    this.now = time;
    this.firedNow.clear();
  }

  fire(timer: Timer): void {
    this.timers.delete(timer.id);
    this.rounds.set(timer.key, timer.round + 1);
    this.firedNow.set(timer.key, (this.firedNow.get(timer.key) ?? 0) + 1);
    if (timer.kind === 'interval') this.set(timer);
    timer.callback();
  }

  forgetLoops(): void {
    this.rounds.clear();
    for (const timer of this.timers.values()) timer.round = 0;
  }

  private set(wish: Omit<Timer, 'due' | 'round'>): Timer {
    const { kind, delay, key } = wish;
    const isSlowed = kind === 'interval' || (this.firedNow.get(key) ?? 0) >= MOST_AT_ONCE;
    const wait = kind === 'frame' ? FRAME_MS - (this.now % FRAME_MS) : Math.max(delay, isSlowed ? SLOWED_MS : 0);
    const timer = { ...wish, due: this.now + wait, round: this.rounds.get(key) ?? 0 };
    this.timers.set(timer.id, timer);
    return timer;
  }
}
