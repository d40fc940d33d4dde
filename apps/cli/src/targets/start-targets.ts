import { required, type Target } from '@visual-uat/contracts';
import type { Context } from '../context.ts';
import type { Project } from '../project.ts';
import { AppRunner, type Side } from './app-runner.ts';
import type { TargetChoice, TargetChoices } from './choose-targets.ts';
import type { GitBase } from './git-base.ts';
import { serveFolder } from './static-server.ts';

export interface StartedTargets {
  base: Target | undefined;
  current: Target;
  /** The values of the secrets that the targets name. */
  secrets: Map<string, string>;
}

export async function startTargets(
  choices: TargetChoices,
  { project, gitBase, context }: { project: Project; gitBase: GitBase | undefined; context: Context },
): Promise<StartedTargets> {
  const secrets = new Map<string, string>();
  const urlOf = (side: Side, choice: TargetChoice): string | Promise<string> => {
    if (choice.from === 'url') return choice.url;
    if (choice.from === 'folder') return serveFolder(choice.folder, choice.spa, context.cleanups);
    if (side === 'base') return required(gitBase, 'the base commit').start(context);
    return new AppRunner(side, project.root, project.config.targetRunner ?? {}, context).start();
  };
  const start = async (side: Side, choice: TargetChoice): Promise<Target> => {
    const credentials = choice.from === 'url' ? choice.credentials : undefined;
    const credentialsSecret = credentials ? `${side}-credentials` : '';
    if (credentials) secrets.set(credentialsSecret, credentials);
    return { url: await urlOf(side, choice), credentialsSecret };
  };
  const [base, current] = await Promise.all([
    choices.base && start('base', choices.base),
    start('current', choices.current),
  ]);
  return { base, current, secrets };
}
