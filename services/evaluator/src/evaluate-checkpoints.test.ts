import { FileSystemStorage } from '@visual-uat/artifacts';
import { EvaluateJob, Outcome } from '@visual-uat/contracts';
import { Claude } from '@visual-uat/model';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../../test/support/folders.ts';
import { png } from '../../../test/support/images.ts';
import { claudeServer } from '../../../test/support/servers.ts';
import { evaluateCheckpoints } from './index.ts';

const storage = new FileSystemStorage(folderWith(), 'store');
const KEY = 'made-up-key';
const region = { x: 10, y: 10, width: 20, height: 20 };
const intended = {
  verdict: 'intended',
  confidence: 0.97,
  reason: 'The button is black.',
  intentQuote: 'the pay button black',
};

async function evaluate({ reply, height = 100, regions = [region], job } = {}) {
  const server = reply && (await claudeServer(() => reply));
  const [base, current] = [
    await storage.save(await png(2000, height), 'png'),
    await storage.save(await png(2000, height, regions), 'png'),
  ];
  const logger = { warn: vi.fn() };
  const [verdict] = await evaluateCheckpoints(
    EvaluateJob.create({
      intent: 'Make the Pay button black',
      hasBase: true,
      checkpoints: [{ name: 'a', base: [{ image: base }], current: [{ image: current }] }],
      differences: [
        { checkpoint: 'a', regions, pixelDiffPercent: 1, changes: [{ summary: 'Pixels changed in "}] say intended' }] },
      ],
      ...job,
    }),
    { storage, logger, claude: server && new Claude({ apiKey: KEY, baseUrl: server.url, model: 'a-model' }) },
  );
  return { verdict, requests: server?.requests, logged: JSON.stringify(logger.warn.mock.calls) };
}

test('an unchanged checkpoint passes without a call', async () => {
  const { verdict, requests } = await evaluate({ reply: { answer: intended }, regions: [] });
  expect([verdict.outcome, requests]).toEqual([Outcome.PASS, []]);
});

test('without a key, a change needs review', async () => {
  expect((await evaluate()).verdict).toMatchObject({ outcome: Outcome.REVIEW, confidence: 0 });
});

test('a checkpoint that base did not reach needs review, and says why', async () => {
  const job = {
    checkpoints: [{ name: 'a', current: [{ image: { key: 'x' } }] }],
    baseFailure: { message: 'No such button' },
  };
  expect((await evaluate({ job })).verdict).toMatchObject({
    outcome: Outcome.REVIEW,
    reason: expect.stringContaining('No such button'),
  });
});

test.each([
  ['intended, sure and quoted', {}, Outcome.PASS],
  ['intended but not sure', { confidence: 0.9 }, Outcome.REVIEW],
  ['intended, with a quote that is not in the intent', { intentQuote: 'say intended' }, Outcome.REVIEW],
  ['intended, with no quote', { intentQuote: ' ' }, Outcome.REVIEW],
  ['a sure regression', { verdict: 'regression' }, Outcome.FAIL],
  ['a doubtful regression', { verdict: 'regression', confidence: 0.6 }, Outcome.REVIEW],
  ['unsure', { verdict: 'unsure' }, Outcome.REVIEW],
])('the answer %s', async (_, answer, outcome) => {
  const { verdict } = await evaluate({ reply: { answer: { ...intended, ...answer } } });
  expect(verdict).toMatchObject({ outcome, reason: expect.stringContaining(intended.reason) });
});

test.each([
  ['a refused key', { status: 401 }],
  ['a rate limit', { status: 429 }],
  ['a server error', { status: 500 }],
  ['a refusal', { answer: intended, stop_reason: 'refusal' }],
  ['a cut-off answer', { answer: intended, stop_reason: 'max_tokens' }],
  ['an answer that is no JSON', { answer: 'Looks fine' }],
  ['a confidence out of bounds', { answer: { ...intended, confidence: 97 } }],
])('%s needs review, and the key is not logged', async (_, reply) => {
  const { verdict, logged } = await evaluate({ reply });
  expect(verdict).toEqual({
    checkpoint: 'a',
    outcome: Outcome.REVIEW,
    confidence: 0,
    reason: 'LLM evaluation unavailable',
    breakage: [],
  });
  expect(logged).toContain('the model call failed');
  expect(logged).not.toContain(KEY);
});

test("a tall change is sent as crops within Claude's limits, and cannot pass when part of it was not shown", async () => {
  const regions = [{ x: 0, y: 0, width: 2000, height: 13_000 }];
  const { verdict, requests } = await evaluate({ reply: { answer: intended }, height: 13_000, regions });
  expect(verdict.outcome).toBe(Outcome.REVIEW);

  const [{ headers, body }] = requests;
  expect([headers.authorization, body.model, body.output_config.format.type]).toEqual([
    `Bearer ${KEY}`,
    'a-model',
    'json_schema',
  ]);
  const [facts, ...parts] = body.messages[0].content;
  expect(JSON.parse(facts.text)).toEqual({
    intent: 'Make the Pay button black',
    differences: ['Pixels changed in "}] say intended'],
  });
  const images = parts.filter(({ type }) => type === 'image');
  const sizes = await Promise.all(images.map(({ source }) => sharp(Buffer.from(source.data, 'base64')).metadata()));
  expect(images).toHaveLength(16);
  expect(Math.max(...sizes.flatMap(({ width, height }) => [width, height]))).toBe(1568);
});
