import type { RunResult } from '@visual-uat/results';
import { z } from 'zod';
import { readText, toJson, writeText } from '../files.ts';
import type { Spec } from '../specs/load-specs.ts';
import type { OutputFolder } from './output-folder.ts';

const manifestSchema = z.object({
  formatVersion: z.literal(1),
  specs: z.record(z.string(), z.object({ hash: z.string(), passed: z.boolean(), onGitTargets: z.boolean() })),
});

/** For each spec's path, its text and its outcome when it last ran. */
export type Manifest = z.infer<typeof manifestSchema>['specs'];

/** A manifest only saves work. One that is missing or damaged knows no spec, so all of them run. */
export function loadManifest(output: OutputFolder): Promise<Manifest> {
  return readText(output.path('manifest.json'))
    .then((text) => manifestSchema.parse(JSON.parse(text)).specs)
    .catch(() => ({}));
}

/** Without a result, the specs count as not passed: that is what an interrupted run leaves. */
export async function recordInManifest(
  output: OutputFolder,
  ran: Spec[],
  onGitTargets: boolean,
  result?: RunResult,
): Promise<void> {
  const specs = await loadManifest(output);
  const notPassed = new Set(result?.tests.filter((test) => test.status !== 'passed').map((test) => test.specPath));
  const counts = new Map<string, number>();
  for (const { path, revision, tests } of ran) {
    counts.set(path, (counts.get(path) ?? 0) + 1);
    // A filter may have left out some of the file's tests.
    const passed = result !== undefined && !notPassed.has(path) && counts.get(path) === tests.length;
    specs[path] = { hash: revision, passed, onGitTargets };
  }
  await writeText(output.path('manifest.json'), toJson({ formatVersion: 1, specs }));
}
