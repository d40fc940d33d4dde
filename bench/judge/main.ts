// `pnpm eval:judge`: measures the judge on a model-labelled set. It calls the model, and so costs money.
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { CASES, type Case } from './cases.ts';
import { runCases } from './run-cases.ts';
import { gradeOf, tally } from './tally.ts';

const WRONG_USAGE = 2;

function casesWith(text: string): Case[] {
  const cases = CASES.filter(({ name }) => name.startsWith(text));
  if (cases.length > 0) return cases;
  throw new InvalidArgumentError(`It begins none of these:\n  ${CASES.map(({ name }) => name).join('\n  ')}`);
}

function threshold(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

const options = new Command('pnpm eval:judge')
  .option('--only <text>', 'only the cases whose names begin with this, such as a group', casesWith)
  .option('--threshold <n>', 'evaluator.autoPassThreshold', threshold)
  .option('--json', 'print one JSON document')
  .exitOverride(({ exitCode }) => process.exit(exitCode && WRONG_USAGE))
  .parse()
  .opts<{ only?: Case[]; threshold?: number; json?: boolean }>();

if (!process.env.ANTHROPIC_API_KEY?.trim()) {
  console.error('ANTHROPIC_API_KEY is not set, so there is no model to measure.');
  process.exit(WRONG_USAGE);
}

const { only: chosen = CASES } = options;
const folder = await mkdtemp(join(tmpdir(), 'visual-uat-judge-'));
console.error(`Running ${chosen.length} model-labelled cases in ${folder}`);
const { tests, config, modelUsage, runId } = await runCases(chosen, folder, options.threshold);

const cases = chosen.map(({ name, group, label }) => {
  const test = tests.find((each) => each.name === name);
  const changes = test?.checkpoints.flatMap((checkpoint) => checkpoint.changes) ?? [];
  const reasons = changes.map(({ summary, judgement }) => `${summary}: ${judgement?.reason ?? 'not judged'}`);
  return { name, group, label, status: test?.status, grade: gradeOf(label, test), reasons };
});
const groups = Object.fromEntries(
  [...new Set(cases.map(({ group }) => group))].map((group) => [
    group,
    tally(cases.filter((one) => one.group === group).map(({ grade }) => grade)),
  ]),
);
const total = tally(cases.map(({ grade }) => grade));
const report = join(folder, `.visual-uat/reports/run-${runId}.html`);

if (options.json) {
  console.log(JSON.stringify({ model: config.model, total, groups, modelUsage, cases, report }, null, 2));
} else {
  for (const { name, label, status, reasons } of cases.filter(({ grade }) => grade !== 'right'))
    console.log([`${name}: labelled ${label}, and ended as ${status}`, ...reasons].join('\n  '));
  console.table({ ...groups, total });
  const { calls = 0, inputTokens = 0, outputTokens = 0 } = modelUsage ?? {};
  console.log(`${config.model}: ${calls} calls, ${inputTokens} tokens in, ${outputTokens} out\nReport: ${report}`);
}
if (total.falsePasses || total.unmeasured) process.exitCode = 1;
