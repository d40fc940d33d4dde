import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { formatViewport, type RequestedTest, type RunRequest } from '@visual-uat/contracts';
import { RESULT_FORMAT_VERSION, type RunResult, summarise } from '@visual-uat/results';
import { runEmbedded } from '../assembly.ts';
import { startBrowser } from '../browser.ts';
import { claudeFor, type Environment, loggerFor, readEnvironment } from '../config/environment.ts';
import { resolveSettings, type SettingFlags, type Settings } from '../config/settings.ts';
import type { CommandOutcome, Context } from '../context.ts';
import { EXIT } from '../exit.ts';
import { relativePath } from '../files.ts';
import { publishLatestImages } from '../history/latest-images.ts';
import { loadManifest, recordInManifest } from '../history/manifest.ts';
import { OutputFolder } from '../history/output-folder.ts';
import { writeReport } from '../history/report-file.ts';
import { newRunId, saveResult } from '../history/results.ts';
import { Progress } from '../output/progress.ts';
import { printSummary } from '../output/summary.ts';
import { openProject, type Project } from '../project.ts';
import { loadSpecs, problemsOf, refuseTooManyTests, type Spec } from '../specs/load-specs.ts';
import { planFile, writePlan } from '../specs/plan-files.ts';
import { chooseScope } from '../specs/scope.ts';
import { chooseTargets, type TargetChoices, type TargetFlags } from '../targets/choose-targets.ts';
import { GitBase } from '../targets/git-base.ts';
import { startTargets } from '../targets/start-targets.ts';

interface RunFlags extends TargetFlags, SettingFlags {
  all?: boolean;
  failFast?: boolean;
  allowReview?: boolean;
  intent?: string;
}

/** All that is decided before anything starts. */
interface Setup {
  context: Context;
  flags: RunFlags;
  project: Project;
  environment: Environment;
  settings: Settings;
  targets: TargetChoices;
  gitBase: GitBase | undefined;
  output: OutputFolder;
}

type Heading = Omit<RunResult, 'tests' | 'summary'>;

export async function run(context: Context, paths: string[], flags: RunFlags): Promise<CommandOutcome> {
  const { terminal, cwd } = context;
  const project = await openProject(context);
  const environment = readEnvironment(context.env);
  const settings = resolveSettings(flags, environment, project.config);
  const targets = chooseTargets(flags, project, cwd);
  const allSpecs = await loadSpecs(project, cwd, paths);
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
  const result = { ...(await perform(specs, heading, setup)), ...skipped };
  await saveResult(output, result);
  await recordInManifest(output, specs, onGitTargets, result);
  await publishLatestImages(output, result);
  printSummary(terminal, result, relativePath(cwd, await writeReport(output, result)));

  const { total, passed, needsReview } = result.summary;
  const isGreen = passed + (flags.allowReview ? needsReview : 0) === total;
  return { exitCode: isGreen ? EXIT.ok : EXIT.notPassed, document: result };
}

async function perform(specs: Spec[], heading: Heading, setup: Setup): Promise<RunResult> {
  const { context, flags, environment, settings, output } = setup;
  const { cleanups } = context;
  const tests: RequestedTest[] = [];
  for (const spec of specs) tests.push(await requestedTest(spec, setup));
  // Before the targets: a missing browser should not be found out after two builds.
  const { driver } = await startBrowser(environment, cleanups);
  const { base, current, secrets } = await startTargets(setup.targets, setup);
  if (base?.url === current.url) context.terminal.warn('Base and current are the same URL, so no change can be found.');

  const request: RunRequest = {
    runId: heading.runId,
    correlationId: heading.correlationId,
    description: { ...heading, configJson: JSON.stringify(heading.config) },
    tests,
    base,
    current,
    browsers: settings.browsers,
    viewports: settings.viewports,
    settings,
    intent: flags.intent ?? '',
    failFast: flags.failFast ?? false,
  };
  const progress = new Progress(context.terminal, new Set(viewportsOf(specs, settings)).size > 1);
  const logger = loggerFor(environment, context.verbose);
  const parts = {
    output,
    driver,
    claude: claudeFor(environment),
    workers: settings.workers,
    secrets,
    logger,
    cleanups,
  };
  return runEmbedded(request, parts, (event) => progress.show(event));
}

async function requestedTest(spec: Spec, { project, output, gitBase }: Setup): Promise<RequestedTest> {
  const test = { specPath: spec.path, plan: spec.plan, problem: problemsOf(spec) };
  if (test.problem) return { ...test, generatedPath: '', basePlan: undefined };
  // A run adds nothing to the user's tree until they have chosen to keep plans there.
  const file = planFile(existsSync(project.generatedDir) ? project.generatedDir : output.path('plans'), project, spec);
  await writePlan(file, spec);
  return { ...test, generatedPath: relativePath(project.root, file), basePlan: await gitBase?.planOf(spec) };
}

/** One entry for each spec at each of its viewports. */
function viewportsOf(specs: Spec[], settings: Settings): string[] {
  return specs
    .flatMap(({ plan }) => (plan.viewports.length > 0 ? plan.viewports : settings.viewports))
    .map(formatViewport);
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
