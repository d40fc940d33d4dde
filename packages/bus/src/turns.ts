/** Lets work run side by side, except for work that must run alone. First come, first served. */
export class Turns {
  private lastAlone: Promise<unknown> = Promise.resolve();
  private readonly sideBySide = new Set<Promise<unknown>>();

  take<Result>(isAlone: boolean, work: () => Promise<Result>): Promise<Result> {
    const turn = Promise.all([this.lastAlone, ...(isAlone ? this.sideBySide : [])]).then(work);
    const over: Promise<unknown> = Promise.allSettled([turn]).then(() => this.sideBySide.delete(over));
    if (isAlone) this.lastAlone = over;
    else this.sideBySide.add(over);
    return turn;
  }
}
