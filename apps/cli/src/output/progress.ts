import { formatViewport, type RunEvent, type TestProgress } from '@visual-uat/contracts';
import { testResultSchema } from '@visual-uat/results';
import { createLogUpdate } from 'log-update';
import { marked } from './status.ts';
import { counted, type Terminal } from './terminal.ts';

/** A line for each finished test; on a live terminal, the tests under way are shown below them. */
export class Progress {
  private readonly running = new Map<string, string>();
  private readonly redraw: ReturnType<typeof createLogUpdate> | undefined;
  private total = 0;
  private finished = 0;

  /** `showsViewport`: whether the run has more than one. */
  constructor(
    private readonly terminal: Terminal,
    private readonly showsViewport: boolean,
  ) {
    this.redraw = terminal.isLive ? createLogUpdate(terminal.stream, { showCursor: true }) : undefined;
  }

  show({ news }: RunEvent): void {
    this.clear();
    if (news?.$case === 'accepted') {
      this.total = news.value.total;
      this.terminal.say(`Running ${counted(this.total, 'test')}`);
    } else if (news?.$case === 'testStarted') {
      this.running.set(news.value.testId, this.nameOf(news.value));
    } else if (news?.$case === 'testFinished') {
      this.running.delete(news.value.testId);
      this.finished += 1;
      const status = testResultSchema.shape.status.parse(news.value.status);
      const seconds = (news.value.durationMs / 1000).toFixed(1);
      this.terminal.say('  ', marked(status), this.nameOf(news.value), [
        'dim',
        `  ${seconds} s  ${this.finished}/${this.total}`,
      ]);
    }
    if (this.finished === this.total) return;
    const lines = [
      ...[...this.running.values()].map((name) => `  … ${name}`),
      `  ${this.finished} of ${this.total} done`,
    ];
    this.redraw?.(this.terminal.format(['dim', lines.join('\n')]));
  }

  clear(): void {
    this.redraw?.clear();
  }

  private nameOf({ name, viewport }: TestProgress): string {
    return this.showsViewport && viewport ? `${name} (${formatViewport(viewport)})` : name;
  }
}
