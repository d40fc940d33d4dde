import type { ArtifactStorage } from '@visual-uat/artifacts';
import type { Bus, Subscription } from '@visual-uat/bus';
import { JOB_REPORTS, type JobReport, type RunRequest, required } from '@visual-uat/contracts';
import { RESULT_FORMAT_VERSION, type RunResult, summarise } from '@visual-uat/results';
import type { Logger } from '@visual-uat/telemetry';
import { expandRequest } from './expand-request.ts';
import { apply, mustStop, type RunChange, startRun, stopRun } from './run-machine.ts';
import { relayOutbox } from './store/outbox.ts';
import { changeRun, insertRun, loadRun, type RunView } from './store/run-store.ts';
import type { Database } from './store/tables.ts';
import { receive, testIdOf } from './test-machine.ts';
import { testResultOf } from './test-result.ts';

export interface PlannerDependencies {
  db: Database;
  bus: Bus;
  storage: ArtifactStorage;
  logger: Logger;
}

/** The operations on runs, which every face of the product shares. */
export class Planner {
  private relaying: Promise<unknown> = Promise.resolve();

  constructor(private readonly dependencies: PlannerDependencies) {}

  serve(): Promise<Subscription> {
    const { bus, db, logger } = this.dependencies;
    return bus.consume(JOB_REPORTS.subject, 1, async ({ body, id, correlationId }) => {
      const report = JOB_REPORTS.codec.decode(body);
      const { runId, testId } = required(report.ref, 'the reference of a report');
      await changeRun(db, runId, (view) => decide(view, testId, report));
      await this.relay(runId);
      logger.debug({ correlationId, messageId: id }, 'report handled');
    });
  }

  /** A second request with the same run id changes nothing. */
  async submit(request: RunRequest): Promise<void> {
    const { runId, correlationId, failFast, description } = request;
    const change = startRun({ id: runId, correlationId, failFast }, expandRequest(request));
    await insertRun(this.dependencies.db, change, required(description, 'the description of a run'));
    this.dependencies.logger.info({ correlationId, runId, tests: change.tests.length }, 'run accepted');
    await this.relay(runId);
  }

  /** Undefined until every test of the run has finished. */
  async result(runId: string): Promise<RunResult | undefined> {
    const stored = await loadRun(this.dependencies.db, runId);
    if (stored?.run.openTests !== 0) return undefined;
    const { timestamp, baseBranch, currentBranch, configJson } = stored.description;
    const tests = stored.tests.map((state) => testResultOf(state, this.dependencies.storage));
    return {
      formatVersion: RESULT_FORMAT_VERSION,
      runId,
      correlationId: stored.run.correlationId,
      timestamp,
      baseBranch,
      currentBranch,
      config: JSON.parse(configJson),
      tests,
      summary: summarise(tests),
    };
  }

  /** One relay at a time: two would both publish the rows that neither has deleted yet. */
  private relay(runId: string): Promise<void> {
    const turn = this.relaying.then(() => relayOutbox(this.dependencies.db, runId, this.dependencies.bus));
    this.relaying = turn.catch(() => undefined);
    return turn;
  }
}

async function decide(view: RunView, testId: string, report: JobReport): Promise<RunChange | undefined> {
  const state = await view.test(testId);
  if (!state) return undefined;
  const transition = receive(state, report);
  if (transition.state === state) return undefined;
  if (!mustStop(view.run, transition.state)) return apply(view.run, [transition]);
  const others = (await view.unfinishedTests()).filter((other) => testIdOf(other) !== testId);
  return stopRun(view.run, transition, others);
}
