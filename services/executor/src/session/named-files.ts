import type { JobStorage } from '@visual-uat/artifacts';
import { type ArtifactRef, FailureKind } from '@visual-uat/contracts';
import { lookup } from 'mime-types';
import { basename } from 'pathe';
import type { FileContent } from '../driver/browser-driver.ts';
import { StepFailure } from './step-failure.ts';

export interface NamedFiles {
  storage: JobStorage;
  /** By the names that steps use. */
  files?: Record<string, ArtifactRef>;
}

/** The executor has only what came with the job, and reads no path. */
export async function readNamedFile(name: string, { storage, files = {} }: NamedFiles): Promise<FileContent> {
  const artifact = Object.hasOwn(files, name) ? files[name] : undefined;
  if (!artifact) throw new StepFailure(`The file ${name} did not come with the test.`, FailureKind.STEP);
  return {
    name: basename(name),
    mimeType: lookup(name) || 'application/octet-stream',
    bytes: await storage.get(artifact),
  };
}
