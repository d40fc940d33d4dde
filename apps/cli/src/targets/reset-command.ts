import { hookOf, type ResetSettings, required } from '@visual-uat/contracts';
import type { ResetCommand } from '@visual-uat/executor';
import type { Context } from '../context.ts';
import type { Side } from './app-runner.ts';
import { ShellCommand } from './shell-command.ts';

/** Runs the config's command in the side's own checkout. Whatever it starts ends with it. */
export function resetCommandOf(
  settings: ResetSettings,
  folders: Record<Side, string>,
  { env, cleanups }: Context,
): ResetCommand {
  const started = new Set<ShellCommand>();
  cleanups.defer(() => Promise.all([...started].map((command) => command.stop())));
  return async (side, url, signal) => {
    const { port, protocol } = new URL(url);
    const command = new ShellCommand(required(hookOf(settings, side).command, 'the reset command'), {
      cwd: folders[side],
      env: { ...env, VISUAL_UAT_SIDE: side, VISUAL_UAT_URL: url.replace(/\/$/, '') },
      port: Number(port || (protocol === 'https:' ? 443 : 80)),
      keepsInputOpen: false,
    });
    started.add(command);
    const stop = (): Promise<void> => command.stop();
    signal.addEventListener('abort', stop);
    const fault = await command.exited;
    signal.removeEventListener('abort', stop);
    await command.stop();
    started.delete(command);
    return fault ? { fault, output: command.lastOutput() } : undefined;
  };
}
