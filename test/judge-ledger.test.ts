// Evaluators and the planner together: each change is asked about once, within the run's budget.
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FileSystemStorage } from '../packages/artifacts/src/index.ts';
import { InProcessBus, RetryPolicy } from '../packages/bus/src/index.ts';
import { DEFAULT_EVALUATOR, EvaluateJob, Outcome, RunRequest } from '../packages/contracts/src/index.ts';
import { Claude } from '../packages/model/src/index.ts';
import { createLogger, Metrics } from '../packages/telemetry/src/index.ts';
import { evaluateCheckpoints } from '../services/evaluator/src/index.ts';
import { openSqlite, Planner, Vault } from '../services/planner/src/index.ts';
import { agreeing, claudeServer } from './support/claude.ts';
import { folderWith } from './support/folders.ts';
import { png } from './support/images.ts';

const storage = new FileSystemStorage(folderWith(), 'store');
const regions = [{ x: 1, y: 1, width: 5, height: 5 }];
const checkpoint = {
  name: 'end',
  base: [{ image: await storage.save(await png(50, 50), 'png') }],
  current: [{ image: await storage.save(await png(50, 50, regions), 'png') }],
};
const pay = {
  id: 'pay',
  kind: 'style',
  summary: 'Button "Pay": color #fff → #000',
  elements: ['Button "Pay"'],
  regions,
};

async function start(reply = agreeing) {
  const db = await openSqlite(join(folderWith(), 'state.db'));
  onTestFinished(() => db.destroy());
  const telemetry = { logger: createLogger('silent'), metrics: new Metrics() };
  const [bus, retry] = [new InProcessBus(vi.fn()), new RetryPolicy(1, telemetry)];
  const planner = new Planner({ ...telemetry, db, bus, storage, retry, vault: new Vault('key') });
  const { url, requests } = await claudeServer(reply);

  /** Each call is an evaluator of its own. */
  const judge = async ({ runId = 'run', project = 'shop', model = 'a', intent = 'Pay is black', ...rest } = {}) => {
    const [tests, viewports] = [[{ plan: { name: 'a' } }], [{ width: 1, height: 1 }]];
    const description = { configJson: '{}' };
    await planner.submit(RunRequest.create({ runId, project, description, tests, viewports, browsers: ['chromium'] }));
    const job = EvaluateJob.create({
      ref: { runId },
      intent,
      hasBase: true,
      checkpoints: [checkpoint],
      differences: [{ checkpoint: 'end', regions, changes: [{ ...pay, ...rest.change }] }],
      evaluator: { ...DEFAULT_EVALUATOR, ...rest.evaluator },
    });
    const claude = new Claude({ apiKey: 'made-up-key', baseUrl: url, model });
    const [{ judgements }] = await evaluateCheckpoints(job, { ...telemetry, storage, claude, ledger: planner });
    return judgements[0];
  };
  const usage = async () => {
    await planner.cancel('run');
    return (await planner.result('run')).modelUsage;
  };
  return { judge, requests, usage };
}

const times = (length, work) => Promise.all(Array.from({ length }, (_, at) => work(at)));
const passed = (judgements) => judgements.filter(({ outcome }) => outcome === Outcome.PASS);

test('a change is asked about once, by evaluators at the same moment and by a later run', async () => {
  const { judge, requests, usage } = await start();
  const judgements = [...(await times(6, () => judge())), await judge({ runId: 'later', evaluator: { maxCalls: 0 } })];
  expect(passed(judgements)).toHaveLength(7);
  expect(judgements.filter(({ remembered }) => !remembered)).toHaveLength(1);
  expect(requests).toHaveLength(1);
  expect(await usage()).toEqual({ calls: 1, inputTokens: 1000, outputTokens: 50 });
});

test('another change, set of elements, intent, model or project is asked about anew', async () => {
  const { judge, requests } = await start();
  await judge();
  await judge({ change: { id: 'other' } });
  await judge({ change: { elements: ['Button "Cancel"', 'Button "Pay"'] } });
  await judge({ intent: 'Pay is white' });
  await judge({ model: 'b' });
  await judge({ runId: 'other', project: 'blog' });
  expect(requests).toHaveLength(6);
});

test("a remembered answer is held to the later run's threshold", async () => {
  const { judge } = await start();
  await judge();
  const stricter = await judge({ runId: 'later', evaluator: { autoPassThreshold: 1 } });
  expect(stricter).toMatchObject({ outcome: Outcome.REVIEW, remembered: true });
});

test('a refusal is paid for and not remembered: the evaluator that waited for it asks again', async () => {
  const reply = vi.fn(agreeing).mockReturnValueOnce({ answer: 'No.', stop_reason: 'refusal' });
  const { judge, usage } = await start(reply);
  expect(passed(await times(2, () => judge()))).toHaveLength(1);
  expect(await usage()).toEqual({ calls: 2, inputTokens: 2000, outputTokens: 100 });
});

test('evaluators at the same moment stay within the calls of the run', async () => {
  const { judge, requests } = await start();
  const judgements = await times(6, (at) => judge({ change: { id: `${at}` }, evaluator: { maxCalls: 2 } }));
  expect([passed(judgements).length, requests.length]).toEqual([2, 2]);
});

test('they stay within its tokens too, and wait for what a call under way gives back', async () => {
  const { judge, usage } = await start();
  const { reason } = await judge({ evaluator: { maxTokens: 1 } });
  const most = Number(/up to (\d+) tokens: evaluator.maxTokens is 1\./.exec(reason)[1]);
  const evaluator = { maxTokens: most + 2 * 1050 };
  expect(passed(await times(6, (at) => judge({ change: { id: `${at}` }, evaluator })))).toHaveLength(3);
  expect(await usage()).toEqual({ calls: 3, inputTokens: 3000, outputTokens: 150 });
});
