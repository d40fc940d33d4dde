import { isDeepStrictEqual } from 'node:util';
import type { ArtifactStorage } from '@visual-uat/artifacts';
import {
  type ExecuteJob,
  type Execution,
  FailureKind,
  type HealerService,
  required,
  type Target,
  type TestPlan,
} from '@visual-uat/contracts';
import type { BrowserDriver, PageOptions } from './driver/browser-driver.ts';
import { runSide, type SideOutcome } from './run-side.ts';
import type { Memory } from './session/locator.ts';
import { Session } from './session/session.ts';

export interface Tools {
  driver: BrowserDriver;
  storage: ArtifactStorage;
  healer: HealerService;
  /** Jobs name their secrets and never hold them. */
  secret(runId: string, name: string): Promise<string>;
}

/** Base first, then current, in one browser: the same fonts and the same build paint both. */
export async function executeJob(
  job: ExecuteJob,
  tools: Tools,
  correlationId: string,
  signal: AbortSignal,
): Promise<Execution> {
  const started = performance.now();
  const plan = required(job.plan, 'the plan of a job');
  const sightings: Memory['sightings'] = new Map();
  const run = async (target: Target, { steps }: TestPlan, memory: Memory): Promise<SideOutcome> => {
    signal.throwIfAborted();
    return runSide(await openSession(job, target, memory, tools), steps, job.specPath, signal);
  };

  let base = job.base && (await run(job.base, plan, { side: 'base', sightings }));
  if (job.base && job.basePlan && base?.failure && !isLost(base) && !hasSameSteps(plan, job.basePlan)) {
    const own = await run(job.base, job.basePlan, { side: 'base', sightings });
    if (!own.failure || isLost(own)) base = own;
  }
  const current: SideOutcome = isLost(base)
    ? {
        captures: new Map(),
        heals: [],
        failure: { kind: FailureKind.ENVIRONMENT, message: `On base: ${base?.failure?.message}` },
      }
    : await run(required(job.current, 'the current target'), plan, {
        side: 'current',
        sightings,
        healer: tools.healer,
        correlationId,
      });

  return {
    checkpoints: [...current.captures].map(([name, capture]) => {
      const before = base?.captures.get(name);
      return { name, base: before ? [before] : [], current: [capture] };
    }),
    baseFailure: base?.failure,
    currentFailure: current.failure,
    heals: current.heals,
    evidence: [
      { kind: 'failure-screenshot', artifact: current.screenshot },
      { kind: 'base-failure-screenshot', artifact: base?.screenshot },
    ].filter(({ artifact }) => artifact),
    durationMs: Math.round(performance.now() - started),
  };
}

function isLost(side: SideOutcome | undefined): boolean {
  return side?.failure?.kind === FailureKind.ENVIRONMENT;
}

function hasSameSteps(a: TestPlan, b: TestPlan): boolean {
  const [first, second] = [a, b].map(({ steps }) => steps.map((step) => step.instruction));
  return isDeepStrictEqual(first, second);
}

async function openSession(job: ExecuteJob, target: Target, memory: Memory, tools: Tools): Promise<Session> {
  const { stepTimeoutMs, blockExternal, ignore } = required(job.settings, 'the settings of a job');
  return Session.open(tools.driver, {
    viewport: required(job.viewport, 'the viewport of a job'),
    blockOtherOrigins: blockExternal,
    credentials: await credentialsFor(job, target, tools),
    place: { target: target.url, targets: [job.base, job.current].flatMap((side) => side?.url ?? []) },
    memory,
    storage: tools.storage,
    stepTimeoutMs,
    ignore: [...ignore, ...(job.plan?.ignore ?? [])],
  });
}

async function credentialsFor(job: ExecuteJob, target: Target, tools: Tools): Promise<PageOptions['credentials']> {
  if (!target.credentialsSecret) return undefined;
  const secret = await tools.secret(required(job.ref, 'the reference of a job').runId, target.credentialsSecret);
  const [username = '', ...password] = secret.split(':');
  return { username, password: password.join(':') };
}
