// One run of the built command, as a user without an API key would start it.
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { runResultSchema, type TestResult } from '../../packages/results/src/index.ts';
import { VIEWPORT } from './ground-truth.ts';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export interface Case {
  name: string;
  page: string;
}

export async function runProduct<Each extends Case>(
  cases: Each[],
  baseUrl: string,
  currentUrl: string,
): Promise<{ outcomes: (Each & { test: TestResult })[]; resultFile: string }> {
  const cwd = await mkdtemp(join(tmpdir(), 'visual-uat-mutations-'));
  await mkdir(join(cwd, 'specs'));
  for (const { name, page } of cases) {
    await writeFile(join(cwd, 'specs', `${name}.md`), `# ${name}\n\n1. Go to /${name}/${page}\n`);
  }
  console.error(`Comparing ${cases.length} pages in ${cwd}`);
  const targets = ['--base-url', baseUrl, '--current-url', currentUrl];
  const flags = ['--viewport', `${VIEWPORT.width}x${VIEWPORT.height}`, '--block-external', '--no-cache', '--json'];
  const { stdout, stderr, exitCode } = await execa(process.execPath, [CLI, 'run', 'specs', ...targets, ...flags], {
    cwd,
    env: { ANTHROPIC_API_KEY: undefined },
    reject: false,
  });
  if (!stdout || (exitCode !== 0 && exitCode !== 1)) {
    throw new Error(`visual-uat gave no result. Has \`pnpm build\` run?\n${stderr}`);
  }
  const { runId, tests } = runResultSchema.parse(JSON.parse(stdout));
  const outcomes = cases.map((each) => {
    const test = tests.find(({ name }) => name === each.name);
    if (!test) throw new Error(`The result lacks ${each.name}`);
    return { ...each, test };
  });
  return { outcomes, resultFile: join(cwd, '.visual-uat', 'results', `run-${runId}.json`) };
}

export function describeResult({ status, error, checkpoints }: TestResult): string {
  const summaries = checkpoints.flatMap(({ changes }) => changes.map(({ kind, summary }) => `[${kind}] ${summary}`));
  const shown = summaries.slice(0, 4);
  const more = summaries.length > shown.length ? [`and ${summaries.length - shown.length} more`] : [];
  return [error ? `${status}: ${error}` : status, ...shown, ...more].map((line) => `    ${line}`).join('\n');
}
