import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { type RunResult, runResultSchema } from '../../packages/results/src/index.ts';
import { ROOT } from '../../scripts/local-cluster/programs.ts';
import type { Case } from './cases.ts';
import { edited, PAGES } from './pages.ts';

/** Enough that the budget decides no case. */
const CALLS_FOR_CASE = 4;
const TOKENS_FOR_CALL = 100_000;

/** One run of the built command in an empty folder, so that no earlier answer is remembered. An intent is a spec's prose. */
export async function runCases(cases: Case[], folder: string, autoPassThreshold?: number): Promise<RunResult> {
  const write = async (path: string, text: string): Promise<void> => {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  };
  for (const { name, page, intent, edits, onBothSides = [] } of cases) {
    const base = edited(PAGES[page], onBothSides);
    await write(`base/${name}.html`, base);
    await write(`current/${name}.html`, edited(base, edits));
    await write(`specs/${name}.md`, `# ${name}\n\n${intent}\n\n1. Go to /${name}.html\n`);
  }
  const maxCalls = CALLS_FOR_CASE * cases.length;
  const evaluator = { autoPassThreshold, maxCalls, maxTokens: maxCalls * TOKENS_FOR_CALL, commitMessages: false };
  await write('visual-uat.config.json', JSON.stringify({ evaluator }));

  const flags = [
    '--base-dir',
    'base',
    '--current-dir',
    'current',
    '--viewport',
    '1024x640',
    '--block-external',
    '--json',
  ];
  const { stdout, stderr, exitCode } = await execa(
    process.execPath,
    [join(ROOT, 'dist/cli.js'), 'run', 'specs', ...flags],
    { cwd: folder, reject: false },
  );
  if ((exitCode !== 0 && exitCode !== 1) || !stdout) throw new Error(`The run did not take place:\n${stderr}`);
  return runResultSchema.parse(JSON.parse(stdout));
}
