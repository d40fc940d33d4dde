import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const START_TIMEOUT_MS = 90_000;

export interface DaemonOptions {
  command: string[];
  /** Added to PATH, and nothing else is inherited. */
  env?: Record<string, string | undefined>;
  logFile: string;
  /** Resolves once it serves. */
  probe(): Promise<unknown>;
  /** The signal that ends it at once, and its children too. */
  endSignal?: NodeJS.Signals;
  user?: { uid: number; gid: number };
}

const running = new Set<Daemon>();

process.once('exit', () => {
  for (const daemon of running) void daemon.stop();
});

/** A server process that can be stopped and started again on the same ports. It ends with this process. */
export class Daemon {
  private child: ChildProcess | undefined;
  private exit: Promise<number | null> = Promise.resolve(null);

  constructor(private readonly options: DaemonOptions) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get log(): string {
    return readFileSync(this.options.logFile, 'utf8');
  }

  async start(): Promise<this> {
    const { command, env, logFile, probe, user } = this.options;
    const [file = '', ...args] = command;
    const log = openSync(logFile, 'a');
    // Its own process group keeps Ctrl-C from it, so that its starter chooses the order of stopping.
    const child = spawn(file, args, {
      env: { PATH: process.env.PATH, ...env },
      cwd: '/',
      stdio: ['ignore', log, log],
      detached: true,
      ...user,
    });
    closeSync(log);
    this.child = child;
    running.add(this);
    this.exit = once(child, 'exit').then(([code]) => {
      this.child = undefined;
      running.delete(this);
      return code;
    });

    for (const deadline = Date.now() + START_TIMEOUT_MS; this.child && Date.now() < deadline; await sleep(100)) {
      const [answer] = await Promise.allSettled([probe()]);
      if (answer.status === 'fulfilled') return this;
    }
    await this.stop();
    throw new Error(`${command.join(' ')} did not start:\n${this.log.slice(-2000)}`);
  }

  /** Gives its exit code. */
  stop(signal = this.options.endSignal ?? 'SIGKILL'): Promise<number | null> {
    this.child?.kill(signal);
    return this.exit;
  }
}

/** A probe for an HTTP server. */
export function answers(url: string, status = 200): () => Promise<void> {
  return async () => {
    const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
    await response.arrayBuffer();
    if (response.status !== status) throw new Error(`${url} answered ${response.status}`);
  };
}
