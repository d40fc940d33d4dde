import { randomUUID } from 'node:crypto';
import { formatViewport } from '@visual-uat/contracts';
import { blocks, newRunId, RESULT_FORMAT_VERSION, type RunResult, summarise } from '@visual-uat/results';
import { readEnvironment } from '../config/environment.ts';
import { resolveSettings } from '../config/settings.ts';
import type { CommandOutcome, Context } from '../context.ts';
import { CommandError, EXIT } from '../exit.ts';
import { relativePath } from '../files.ts';
import { publishLatestImages } from '../history/latest-images.ts';
import { loadManifest, recordInManifest } from '../history/manifest.ts';
import { OutputFolder } from '../history/output-folder.ts';
import { writeReport } from '../history/report-file.ts';
import { saveResult } from '../history/results.ts';
import { Progress } from '../output/progress.ts';
import { printSummary } from '../output/summary.ts';
import { openProject } from '../project.ts';
import { ServerClient } from '../remote/server-client.ts';
import { intentOf } from '../run/intent.ts';
import { type Heading, type RunFlags, type Setup, viewportsOf } from '../run/setup.ts';
import { requestedTests, saveReadings, type Work } from '../run/work.ts';
import { loadSpecs, refuseTooManyTests, type Spec } from '../specs/load-specs.ts';
import { chooseScope } from '../specs/scope.ts';
import { chooseTargets } from '../targets/choose-targets.ts';
import { GitBase } from '../targets/git-base.ts';

export async function run(context: Context, paths: string[], flags: RunFlags): Promise<CommandOutcome> {
  const { terminal, cwd } = context;
  const project = await openProject(context);
  const environment = readEnvironment(context.env);
  const settings = resolveSettings(flags, environment, project.config);
  const targets = chooseTargets(flags, project, cwd);
  if (flags.project && !flags.server)
    throw new CommandError(EXIT.usage, '--project names a project on a server: add --server.');
  const client = flags.server ? new ServerClient({ ...flags, server: flags.server }, context) : undefined;
  const asksModel = project.config.askModel ?? Boolean(environment.ANTHROPIC_API_KEY);
  const allSpecs = await loadSpecs(project, cwd, paths, { tags: flags.tag, grep: flags.grep, asksModel });
  refuseTooManyTests(viewportsOf(allSpecs, settings).length * settings.browsers.length);
  const gitBase = targets.base?.from === 'git' ? await GitBase.find(project, flags.base) : undefined;
  const output = new OutputFolder(project.root);
  await output.claim(context);

  const setup = { context, flags, project, environment, settings, targets, gitBase, output };
  const heading = await headingOf(setup);
  const onGitTargets = targets.current.from === 'git';
  const base = gitBase ? `${heading.baseBranch} (${gitBase.base.commit.slice(0, 7)})` : heading.baseBranch;
  const current = onGitTargets ? `the working tree of ${heading.currentBranch}` : heading.currentBranch;
  terminal.say(['bold', base ? `Comparing ${current} with ${base}` : `Testing ${current}, with no base`]);

  const scope =
    gitBase && onGitTargets && !flags.all
      ? chooseScope(allSpecs, [...gitBase.changedFiles], await loadManifest(output), project)
      : undefined;
  if (scope) terminal.say(scope.reason);
  const specs = scope?.specs ?? allSpecs;
  const skipped = specs.length < allSpecs.length && { skipReason: scope?.reason };
  if (specs.length === 0) {
    const result = { ...heading, ...skipped, tests: [], summary: summarise([]) };
    await saveResult(output, result);
    return { exitCode: EXIT.ok, document: result };
  }

  await recordInManifest(output, specs, onGitTargets);
  const result = { ...(await perform(specs, heading, setup, client)), ...skipped };
  await saveResult(output, result);
  await recordInManifest(output, specs, onGitTargets, result);
  await publishLatestImages(output, result);
  printSummary(terminal, result, relativePath(cwd, await writeReport(output, result)));

  const plans = await saveReadings(specs, result, setup);
  if (plans.length > 0)
    terminal.say(`Claude's readings are saved in ${plans.join(', ')}. \`visual-uat check\` shows them.`);
  const isGreen = !result.tests.some((test) => blocks(test, flags.allowReview ?? false));
  return { exitCode: isGreen ? EXIT.ok : EXIT.notPassed, document: result };
}

async function perform(
  specs: Spec[],
  heading: Heading,
  setup: Setup,
  client: ServerClient | undefined,
): Promise<RunResult> {
  const { terminal } = setup.context;
  const { base, current } = setup.targets;
  if (base?.from === 'url' && current.from === 'url' && base.url === current.url) {
    terminal.warn('Base and current are the same URL, so no change can be found.');
  }
  const progress = new Progress(terminal, new Set(viewportsOf(specs, setup.settings)).size > 1);
  const work: Work = {
    heading,
    intent: await intentOf(setup),
    tests: await requestedTests(specs, setup),
    show: (event) => progress.show(event),
  };
  return client
    ? (await import('../run/run-on-server.ts')).runOnServer(work, setup, client)
    : (await import('../run/run-locally.ts')).runLocally(work, setup);
}

async function headingOf({
  flags,
  project,
  environment,
  settings,
  targets: { base, current },
  gitBase,
}: Setup): Promise<Heading> {
  const timestamp = Date.now();
  return {
    formatVersion: RESULT_FORMAT_VERSION,
    runId: newRunId(timestamp),
    correlationId: randomUUID(),
    timestamp,
    baseBranch: (base?.from === 'git' ? gitBase?.base.label : base?.label) ?? '',
    currentBranch: (current.from === 'git' ? await gitBase?.repository.currentLabel() : current.label) ?? '',
    // The commands are left out: a secret may be written into one.
    config: {
      ...settings,
      viewports: settings.viewports.map(formatViewport),
      specsDir: relativePath(project.root, project.specsDir),
      generatedDir: relativePath(project.root, project.generatedDir),
      baseCommit: gitBase?.base.commit,
      intent: flags.intent,
      model: environment.ANTHROPIC_API_KEY && environment.VISUAL_UAT_MODEL,
    },
  };
}
