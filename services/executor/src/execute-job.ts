import { isDeepStrictEqual } from 'node:util';
import type { HostRule } from '@visual-uat/allowed-targets';
import { type JobStorage, labelled } from '@visual-uat/artifacts';
import {
  type ExecuteJob,
  type Execution,
  FailureKind,
  formatViewport,
  type HealerService,
  type PlannerService,
  required,
  type Target,
  type TestPlan,
} from '@visual-uat/contracts';
import { redactorOf } from '@visual-uat/redaction';
import type { BrowserDriver } from './driver/browser-driver.ts';
import { blockedHostsAmong, reachOf } from './reach.ts';
import { redactExecution } from './redaction.ts';
import { runSide, type SideOutcome } from './run-side.ts';
import type { Memory } from './session/locator.ts';
import { Session } from './session/session.ts';
import { accessTo, secretTexts } from './target-access.ts';

export interface Tools {
  driver: BrowserDriver;
  storage: JobStorage;
  healer: HealerService;
  /** Jobs name their secrets and never hold them. */
  planner: PlannerService;
  /** A server's VISUAL_UAT_ALLOWED_TARGETS. Absent in the CLI, whose pages reach what its user's browser would. */
  allowed?: HostRule[];
}

type RunOnSide = (target: Target, plan: TestPlan, memory: Memory) => Promise<SideOutcome>;

/** Base first, then current, in one browser: the same fonts and the same build paint both. Each target has its URL. */
export async function executeJob(
  job: ExecuteJob,
  tools: Tools,
  correlationId: string,
  signal: AbortSignal,
): Promise<Execution> {
  const started = performance.now();
  const { name: test, ignore, ignoreAreas } = required(job.plan, 'the plan of a job');
  const settings = required(job.settings, 'the settings of a job');
  const viewport = required(job.viewport, 'the viewport of a job');
  const targets = [job.base, job.current].flatMap((target) => target ?? []);
  const secrets = job.hasSecrets
    ? (await tools.planner.GetSecrets({ correlationId, runId: required(job.ref, 'the reference of a job').runId }))
        .secrets
    : {};
  const redact = redactorOf(secretTexts(targets, secrets));
  const storage = labelled(tools.storage, {
    correlationId,
    test,
    browser: job.browser,
    viewport: formatViewport(viewport),
  });
  const startTime = Date.now();
  const blockedHosts = new Set<string>();

  const { base, current } = await runBothSides(job, tools.healer, correlationId, async (target, { steps }, memory) => {
    signal.throwIfAborted();
    const reach = reachOf(target, settings.blockExternal, tools.allowed);
    const session = await Session.open(tools.driver, {
      ...accessTo(target, secrets),
      viewport,
      reach,
      blockExternal: settings.blockExternal,
      place: { target: target.url, targets: targets.map(({ url }) => url) },
      memory,
      storage,
      redact,
      stepTimeoutMs: settings.stepTimeoutMs,
      ignore: [...settings.ignore, ...ignore],
      ignoreAreas: [...settings.ignoreAreas, ...ignoreAreas],
      startTime,
    });
    const outcome = await runSide(session, steps, job.specPath, signal);
    if (reach && !settings.blockExternal)
      for (const host of blockedHostsAmong(session.failedRequests, reach)) blockedHosts.add(host);
    return outcome;
  });

  const execution = {
    checkpoints: [...current.captures].map(([name, captures]) => ({
      name,
      base: base?.captures.get(name) ?? [],
      current: captures,
    })),
    baseFailure: base?.failure,
    currentFailure: current.failure,
    heals: current.heals,
    evidence: [
      { kind: 'failure-screenshot', artifact: current.screenshot },
      { kind: 'base-failure-screenshot', artifact: base?.screenshot },
    ].filter(({ artifact }) => artifact),
    durationMs: Math.round(performance.now() - started),
    blockedHosts: [...blockedHosts],
  };
  return redactExecution(execution, redact);
}

async function runBothSides(
  job: ExecuteJob,
  healer: HealerService,
  correlationId: string,
  run: RunOnSide,
): Promise<{ base: SideOutcome | undefined; current: SideOutcome }> {
  const plan = required(job.plan, 'the plan of a job');
  const sightings: Memory['sightings'] = new Map();
  let base = job.base && (await run(job.base, plan, { side: 'base', sightings }));
  if (job.base && job.basePlan && base?.failure && !isLost(base) && !hasSameSteps(plan, job.basePlan)) {
    const own = await run(job.base, job.basePlan, { side: 'base', sightings });
    if (!own.failure || isLost(own)) base = own;
  }
  if (base?.failure && isLost(base)) {
    const failure = { ...base.failure, message: `On base: ${base.failure.message}` };
    return { base, current: { captures: new Map(), heals: [], failure } };
  }
  const memory: Memory = { side: 'current', sightings, healer, correlationId };
  return { base, current: await run(required(job.current, 'the current target'), plan, memory) };
}

function isLost(side: SideOutcome): boolean {
  return side.failure?.kind === FailureKind.ENVIRONMENT;
}

function hasSameSteps(a: TestPlan, b: TestPlan): boolean {
  const [first, second] = [a, b].map(({ steps }) => steps.map((step) => step.instruction));
  return isDeepStrictEqual(first, second);
}
