import { required, Target } from '@visual-uat/contracts';
import type { Settings } from '../config/settings.ts';
import type { Context } from '../context.ts';
import type { Project } from '../project.ts';
import { AppRunner, type Side } from './app-runner.ts';
import type { TargetChoice, TargetChoices } from './choose-targets.ts';
import type { Checkout, GitBase } from './git-base.ts';
import { folderRevision, serverRevision, urlRevision } from './revision.ts';
import { type StaticBuild, serveBuild } from './static-build.ts';

export interface StartedTargets {
  base: Target | undefined;
  current: Target;
  /** The values of the secrets that the targets name. */
  secrets: Record<string, string>;
  /** Where each side's commands run. */
  folders: Record<Side, string>;
}

interface Checkouts {
  project: Project;
  gitBase: GitBase | undefined;
  context: Context;
}

/** For a side that comes from git. */
export async function checkoutOf(side: Side, { project, gitBase, context }: Checkouts): Promise<Checkout> {
  if (side === 'base') return required(gitBase, 'the base commit').checkOut(context);
  return { runner: new AppRunner(side, project.root, project.config.targetRunner ?? {}, context) };
}

export async function startTargets(
  choices: TargetChoices,
  checkouts: Checkouts & { settings: Settings },
): Promise<StartedTargets> {
  const { project, context, settings } = checkouts;
  const secrets: Record<string, string> = {};
  const folders = { base: project.root, current: project.root };
  const start = async (side: Side, choice: TargetChoice): Promise<Target> => {
    const isCached = side === 'base' && settings.cache;
    const serve = async (build: StaticBuild): Promise<Target> =>
      Target.create({
        url: await serveBuild(build, context.cleanups),
        revision: isCached ? await folderRevision(build) : '',
      });
    if (choice.from === 'folder') return serve(choice);
    if (choice.from === 'git') {
      const { runner, sources } = await checkoutOf(side, checkouts);
      folders[side] = runner.folder;
      // What a build gave says more than all that went into it.
      if (!project.config.targetRunner?.startCommand) return serve(await runner.buildStatic());
      const revision = isCached ? await serverRevision(sources, project, context.env) : '';
      return Target.create({ url: await runner.start(), revision });
    }
    const credentialsSecret = choice.credentials ? `${side}-credentials` : '';
    if (choice.credentials) secrets[credentialsSecret] = choice.credentials;
    return Target.create({
      url: choice.url,
      credentialsSecret,
      revision: isCached ? await urlRevision(choice, project) : '',
    });
  };
  const [base, current] = await Promise.all([
    choices.base && start('base', choices.base),
    start('current', choices.current),
  ]);
  return { base, current, secrets, folders };
}
