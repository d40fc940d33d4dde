/** What a command must undo, however it ends. */
export class Cleanups {
  private readonly pending: (() => unknown)[] = [];
  private running: Promise<void> | undefined;

  /** Whether the command is ending. Nothing new should start then. */
  get begun(): boolean {
    return this.running !== undefined;
  }

  defer(cleanup: () => unknown): void {
    this.pending.push(cleanup);
  }

  /** Last in, first out. One that fails does not keep the others from running. */
  run(onError: (error: unknown) => void): Promise<void> {
    this.running ??= (async () => {
      for (let cleanup = this.pending.pop(); cleanup; cleanup = this.pending.pop()) {
        await (async () => cleanup())().catch(onError);
      }
    })();
    return this.running;
  }
}
