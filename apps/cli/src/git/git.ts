import { execa } from 'execa';
import { CommandError, EXIT } from '../exit.ts';

/** Inside a git hook these name the user's own index and tree, and would lead a command in the worktree to them. */
const LOCATION_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY)$/;

export function withoutGitLocation(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATION_VARIABLES.test(name)));
}

export async function git(cwd: string, ...args: string[]): Promise<string> {
  const env = { ...withoutGitLocation(process.env), GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1' };
  const { failed, stdout, stderr, code } = await execa('git', args, {
    cwd,
    env,
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
  });
  if (!failed) return stdout;
  if (code === 'ENOENT') throw new CommandError(EXIT.setUp, 'git is not installed, or not on the PATH.');
  throw new CommandError(EXIT.setUp, `git ${args.join(' ')} failed.`, stderr || stdout);
}

/** For questions whose answer may be "there is none". */
export function tryGit(cwd: string, ...args: string[]): Promise<string | undefined> {
  return git(cwd, ...args).catch(() => undefined);
}
