import { required, Target } from '@visual-uat/contracts';
import type { Context } from '../context.ts';
import type { Project } from '../project.ts';
import { AppRunner, type Side } from './app-runner.ts';
import type { TargetChoice, TargetChoices } from './choose-targets.ts';
import type { GitBase } from './git-base.ts';
import { serveBuild } from './static-build.ts';

export interface StartedTargets {
  base: Target | undefined;
  current: Target;
  /** The values of the secrets that the targets name. */
  secrets: Record<string, string>;
}

interface Checkouts {
  project: Project;
  gitBase: GitBase | undefined;
  context: Context;
}

/** For a side that comes from git. */
export async function runnerOf(side: Side, { project, gitBase, context }: Checkouts): Promise<AppRunner> {
  if (side === 'base') return required(gitBase, 'the base commit').checkOut(context);
  return new AppRunner(side, project.root, project.config.targetRunner ?? {}, context);
}

export async function startTargets(choices: TargetChoices, checkouts: Checkouts): Promise<StartedTargets> {
  const secrets: Record<string, string> = {};
  const start = async (side: Side, choice: TargetChoice): Promise<Target> => {
    if (choice.from === 'folder') return Target.create({ url: await serveBuild(choice, checkouts.context.cleanups) });
    if (choice.from === 'git') return Target.create({ url: await (await runnerOf(side, checkouts)).start() });
    const credentialsSecret = choice.credentials ? `${side}-credentials` : '';
    if (choice.credentials) secrets[credentialsSecret] = choice.credentials;
    return Target.create({ url: choice.url, credentialsSecret });
  };
  const [base, current] = await Promise.all([
    choices.base && start('base', choices.base),
    start('current', choices.current),
  ]);
  return { base, current, secrets };
}
