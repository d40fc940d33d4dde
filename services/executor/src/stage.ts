// What the runs of one job share: the browser, the secrets, and the sessions that are open.
import type { HostRule } from '@visual-uat/allowed-targets';
import { type JobStorage, labelled } from '@visual-uat/artifacts';
import {
  type ExecuteJob,
  formatViewport,
  type HealerService,
  type PlannerService,
  required,
  type Step,
  type Target,
} from '@visual-uat/contracts';
import { type Redact, redactorOf } from '@visual-uat/redaction';
import type { BrowserDriver, PageOptions } from './driver/browser-driver.ts';
import { blockedHostsAmong, reachOf } from './reach.ts';
import { closeSession, runSide, type SideOutcome } from './run-side.ts';
import type { Memory } from './session/locator.ts';
import { Session } from './session/session.ts';
import { accessTo, type Secrets, secretTexts } from './target-access.ts';

export interface Tools {
  driver: BrowserDriver;
  storage: JobStorage;
  healer: HealerService;
  /** Jobs name their secrets and never hold them. It keeps the base cache too. */
  planner: PlannerService;
  /** A server's VISUAL_UAT_ALLOWED_TARGETS. Absent in the CLI, whose pages reach what its user's browser would. */
  allowed?: HostRule[];
}

/** All that a run of steps on one side depends on. */
export interface Course {
  target: Target;
  steps: Step[];
  memory: Memory;
  startTime: number;
  recordsAnswers?: boolean;
}

export interface Run extends SideOutcome {
  course: Course;
  session: Session;
  /** By `performance.now()`. */
  endedAt: number;
}

export class Stage {
  readonly redact: Redact;
  readonly blockedHosts = new Set<string>();
  private readonly targets: Target[];
  private readonly open = new Set<Session>();

  static async prepare(job: ExecuteJob, tools: Tools, correlationId: string, signal: AbortSignal): Promise<Stage> {
    const answer =
      job.hasSecrets &&
      (await tools.planner.GetSecrets({ correlationId, runId: required(job.ref, 'the reference of a job').runId }));
    return new Stage(job, tools, correlationId, signal, answer ? answer.secrets : {});
  }

  private constructor(
    readonly job: ExecuteJob,
    readonly tools: Tools,
    readonly correlationId: string,
    readonly signal: AbortSignal,
    private readonly secrets: Secrets,
  ) {
    this.targets = [job.base, job.current].flatMap((target) => target ?? []);
    this.redact = redactorOf(secretTexts(this.targets, secrets));
  }

  /** How a page gets to a target, and what else it may reach. */
  wayTo(target: Target): Pick<PageOptions, 'credentials' | 'headers' | 'reach'> {
    const { blockExternal } = required(this.job.settings, 'the settings of a job');
    return { ...accessTo(target, this.secrets), reach: reachOf(target, blockExternal, this.tools.allowed) };
  }

  /** Carries out a course on a new page, which stays open until `close` or `closeAll`. */
  async run(course: Course, until?: string): Promise<Run> {
    this.signal.throwIfAborted();
    const session = await this.openSession(course);
    this.open.add(session);
    const outcome = await this.walk(session, course.steps, until);
    const { reach } = this.wayTo(course.target);
    if (reach && !this.job.settings?.blockExternal) {
      for (const host of blockedHostsAmong(session.failedRequests, reach)) this.blockedHosts.add(host);
    }
    return { ...outcome, course, session, endedAt: performance.now() };
  }

  walk(session: Session, steps: Step[], until?: string): Promise<SideOutcome> {
    return runSide(session, { steps, specPath: this.job.specPath, signal: this.signal, until });
  }

  isOpen(session: Session): boolean {
    return this.open.has(session);
  }

  async close(session: Session): Promise<void> {
    if (this.open.delete(session)) await closeSession(session);
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.open].map((session) => this.close(session)));
  }

  private openSession({ target, memory, startTime, recordsAnswers }: Course): Promise<Session> {
    const { job, tools, correlationId, redact } = this;
    const { name: test, ignore, ignoreAreas } = required(job.plan, 'the plan of a job');
    const settings = required(job.settings, 'the settings of a job');
    const viewport = required(job.viewport, 'the viewport of a job');
    const labels = { correlationId, test, browser: job.browser, viewport: formatViewport(viewport) };
    return Session.open(tools.driver, {
      ...this.wayTo(target),
      viewport,
      blockExternal: settings.blockExternal,
      place: { target: target.url, targets: this.targets.map(({ url }) => url) },
      memory,
      storage: labelled(tools.storage, labels),
      files: job.files,
      redact,
      stepTimeoutMs: settings.stepTimeoutMs,
      ignore: [...settings.ignore, ...ignore],
      ignoreAreas: [...settings.ignoreAreas, ...ignoreAreas],
      startTime,
      seed: [startTime, test, job.browser, labels.viewport].join(),
      recordsAnswers,
    });
  }
}
