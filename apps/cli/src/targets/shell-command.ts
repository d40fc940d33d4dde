import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Redact, redactorOf } from '@visual-uat/redaction';
import pidtree from 'pidtree';
import { withoutGitLocation } from '../git/git.ts';

const KEPT_CHARACTERS = 16_000;
const SHOWN_LINES = 20;
const GRACE_MS = 2000;

/** Ours, or about the folder that npx was started in. */
const NOT_FOR_THE_APP = /^(ANTHROPIC_API_KEY|VISUAL_UAT_\w*TOKEN|INIT_CWD|npm_config_local_prefix|npm_package_\w+)$/;
const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL/i;

/**
 * Runs `$1` in a process group, beside a watcher that kills the group when descriptor 3 closes. The system closes it
 * when this process ends, so even `kill -9` leaves no server behind.
 */
const WATCHED = '(read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

export function inheritedVariables(env: NodeJS.ProcessEnv): [string, string | undefined][] {
  return Object.entries(withoutGitLocation(env)).filter(([name]) => !NOT_FOR_THE_APP.test(name));
}

/** One of the user's commands, with all the processes that it starts. */
export class ShellCommand {
  /** How the shell ended: undefined for exit code 0. */
  readonly exited: Promise<string | undefined>;
  /** Resolves when no process of the command holds its output open. */
  readonly silent: Promise<unknown>;
  private readonly child: ChildProcess;
  private readonly redact: Redact;
  private output = '';
  private stopping: Promise<void> | undefined;

  constructor(
    command: string,
    options: { cwd: string; env: NodeJS.ProcessEnv; port: number; keepsInputOpen: boolean },
  ) {
    const { cwd, port } = options;
    const PATH = [join(cwd, 'node_modules', '.bin'), options.env.PATH].join(delimiter);
    const env = { ...Object.fromEntries(inheritedVariables(options.env)), PATH, PORT: String(port) };
    const line = command.replace(/\$PORT\b|\$\{PORT\}/g, String(port));
    this.redact = redactorOf(secretsIn(command, options.env));
    this.child =
      process.platform === 'win32'
        ? spawn(line, { cwd, env, shell: true, windowsHide: true })
        : spawn('/bin/sh', ['-c', WATCHED, 'sh', line], {
            cwd,
            env,
            detached: true,
            stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
          });
    // Some dev servers end when their input does; an install must not wait for an answer.
    if (!options.keepsInputOpen) this.child.stdin?.end();

    const streams = [this.child.stdout, this.child.stderr].flatMap((stream) => stream ?? []);
    for (const stream of streams) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        this.output = (this.output + text).slice(-KEPT_CHARACTERS);
      });
    }
    this.silent = Promise.allSettled(streams.map((stream) => once(stream, 'close')));
    this.exited = once(this.child, 'exit').then(
      ([code, signal]) => (code === 0 ? undefined : signal ? `was ended by ${signal}` : `ended with exit code ${code}`),
      (error: Error) => `could not be started (${error.message})`,
    );
  }

  get isStopping(): boolean {
    return this.stopping !== undefined;
  }

  lastOutput(): string {
    const lines = this.redact(this.output)
      .split(/[\r\n]+/)
      .filter((line) => line.trim() !== '')
      .slice(-SHOWN_LINES);
    return lines.length === 0
      ? 'It printed nothing.'
      : ['Its last output:', ...lines.map((line) => `| ${line}`)].join('\n');
  }

  stop(): Promise<void> {
    this.stopping ??= this.end();
    return this.stopping;
  }

  private async end(): Promise<void> {
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined) return;
    // The tree has the children that left the group, and the group has those whose parent has gone.
    const isRunning = exitCode === null && signalCode === null;
    const tree = isRunning ? await pidtree(pid, { root: true }).catch(() => [pid]) : [];
    const targets = process.platform === 'win32' ? tree : [-pid, ...tree];
    const alive = targets.filter((target) => send(target, 'SIGTERM'));
    await Promise.race([Promise.all([this.exited, this.silent]), sleep(GRACE_MS, undefined, { ref: false })]);
    for (const target of alive) send(target, 'SIGKILL');
    await this.exited;
    for (const stream of this.child.stdio) stream?.destroy();
  }
}

/** False when the process has gone already. */
function send(pid: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** The values of variables that are named like secrets, and the passwords in URLs. */
function secretsIn(command: string, env: NodeJS.ProcessEnv): string[] {
  const assigned = [...command.matchAll(/(\w+)=["']?([^\s"']+)/g)].map(([, name, value]) => [name, value]);
  return [...Object.entries(env), ...assigned].map(([name = '', value = '']) =>
    SECRET_NAME.test(name) ? value : (/:\/\/[^\s:/@]*:([^\s@]+)@/.exec(value)?.[1] ?? ''),
  );
}
