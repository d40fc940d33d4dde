// The embedded assembly: the five services in this process, on the in-process bus, SQLite and the file system.
import { InProcessBus } from '@visual-uat/bus';
import { RUN_EVENTS, type RunEvent, type RunRequest } from '@visual-uat/contracts';
import { serveDiffer } from '@visual-uat/differ';
import { serveEvaluator } from '@visual-uat/evaluator';
import { type BrowserDriver, serveExecutor } from '@visual-uat/executor';
import { createHealer } from '@visual-uat/healer';
import type { Claude } from '@visual-uat/model';
import { openSqlite, Planner } from '@visual-uat/planner';
import type { RunResult } from '@visual-uat/results';
import { type Logger, messageOf } from '@visual-uat/telemetry';
import type { Cleanups } from './cleanups.ts';
import type { OutputFolder } from './history/output-folder.ts';

export interface Parts {
  output: OutputFolder;
  driver: BrowserDriver;
  claude: Claude | undefined;
  workers: number;
  secrets: Map<string, string>;
  logger: Logger;
  cleanups: Cleanups;
}

export async function runEmbedded(
  request: RunRequest,
  parts: Parts,
  onEvent: (event: RunEvent) => void,
): Promise<RunResult> {
  const { output, driver, claude, workers, cleanups } = parts;
  const { storage } = output;
  const loggerOf = (service: string): Logger => parts.logger.child({ service });
  const secret = async (_runId: string, name: string): Promise<string> => {
    const value = parts.secrets.get(name);
    if (value === undefined) throw new Error(`There is no secret named ${name}`);
    return value;
  };

  let giveUp: (error: Error) => void;
  const bus = new InProcessBus(({ subject }, error) =>
    giveUp(new Error(`A message on ${subject} could not be handled: ${messageOf(error)}`)),
  );
  const db = await openSqlite(output.path('state.db')).catch((error: unknown) => {
    throw new Error(
      `The run database cannot be opened: ${messageOf(error)}\nResults do not depend on it: delete ${output.path('state.db')}`,
    );
  });
  cleanups.defer(() => db.destroy());

  const planner = new Planner({ db, bus, storage, logger: loggerOf('planner') });
  const healer = createHealer(loggerOf('healer'));
  // They stop in the opposite order. The planner is first, so that an interrupted run does not end as a result.
  const services = [
    await serveEvaluator({ bus, storage, claude, logger: loggerOf('evaluator') }),
    await serveDiffer({ bus, storage, logger: loggerOf('differ') }),
    await serveExecutor({ bus, storage, driver, healer, secret, workers, logger: loggerOf('executor') }),
    await planner.serve(),
  ];
  for (const service of services) cleanups.defer(() => service.stop());
  cleanups.defer(() => claude?.close());

  await new Promise<void>((finished, failed) => {
    giveUp = failed;
    bus
      .listen(RUN_EVENTS.subject, ({ body }) => {
        const event = RUN_EVENTS.codec.decode(body);
        onEvent(event);
        if (event.news?.$case === 'finished') finished();
      })
      .then(() => planner.submit(request))
      .catch(failed);
  });
  const result = await planner.result(request.runId);
  if (!result) throw new Error(`Run ${request.runId} finished without a result`);
  return result;
}
