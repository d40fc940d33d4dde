import { TransientError } from '@visual-uat/bus';
import { GetSecretsRequest, PlannerServiceClientImpl } from '@visual-uat/contracts';
import { createLogger, Metrics } from '@visual-uat/telemetry';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../../scripts/local-cluster/ports.ts';
import { connectToPeer, listenForCalls, plannerMethods } from './index.ts';

const ASK = GetSecretsRequest.create({ runId: 'größe 🛒', correlationId: 'c' });
const echo = async ({ runId }) => ({ secrets: { runId, large: 'x'.repeat(5 * 1024 ** 2) } });

async function serve(GetSecrets, port = 0) {
  const telemetry = { logger: createLogger('silent'), metrics: new Metrics() };
  const methods = plannerMethods({ GetSecrets });
  const server = await listenForCalls({ ...telemetry, host: '127.0.0.1', port, token: 'right', methods });
  onTestFinished(() => server.stop());
  return server;
}

async function connect({ port }, options) {
  const address = `127.0.0.1:${port}`;
  const client = await connectToPeer({ peer: 'planner', address, token: 'right', deadlineMs: 60_000, ...options });
  onTestFinished(() => client.close());
  return { client, planner: new PlannerServiceClientImpl(client) };
}

test.each([
  ['directly', async (GetSecrets) => ({ GetSecrets })],
  ['over gRPC', async (GetSecrets) => (await connect(await serve(GetSecrets))).planner],
])('a service that is called %s gives its whole answer, or rejects', async (_, reach) => {
  const planner = await reach(vi.fn(echo).mockRejectedValueOnce(new Error('No')));
  await expect(planner.GetSecrets(ASK)).rejects.toThrow();
  const { secrets } = await planner.GetSecrets(ASK);
  expect([secrets.runId, secrets.large.length]).toEqual([ASK.runId, 5 * 1024 ** 2]);
});

test('a wrong credential gets no call through and is not worth a retry, but may ask for health', async () => {
  const answer = vi.fn(echo);
  const { client, planner } = await connect(await serve(answer), { token: 'wrong' });
  const error = await planner.GetSecrets(ASK).catch((each) => each);
  expect(error.message).toContain('VISUAL_UAT_SERVICE_TOKEN');
  expect(error).not.toBeInstanceOf(TransientError);
  expect(answer).not.toHaveBeenCalled();
  // Field 1, the status, is 1: SERVING.
  expect([...(await client.request('grpc.health.v1.Health', 'Check', new Uint8Array()))]).toEqual([8, 1]);
});

test('a call that outlasts its deadline is a transient failure', async () => {
  const { planner } = await connect(await serve(() => new Promise(() => {})), { deadlineMs: 200 });
  await expect(planner.GetSecrets(ASK)).rejects.toEqual(
    new TransientError('The planner gave no answer (DEADLINE_EXCEEDED)'),
  );
});

test('a call waits for a peer that is still starting', async () => {
  const port = await freePort();
  const call = (await connect({ port })).planner.GetSecrets(ASK);
  await serve(echo, port);
  expect((await call).secrets.runId).toBe(ASK.runId);
});
