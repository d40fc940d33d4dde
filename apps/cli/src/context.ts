import type { Cleanups } from './cleanups.ts';
import type { ExitCode } from './exit.ts';
import type { Terminal } from './output/terminal.ts';

/** What every command is given. */
export interface Context {
  cwd: string;
  env: NodeJS.ProcessEnv;
  terminal: Terminal;
  cleanups: Cleanups;
  configFile: string | undefined;
  verbose: boolean;
}

export interface CommandOutcome {
  exitCode: ExitCode;
  /** What `--json` prints. */
  document: object;
}
