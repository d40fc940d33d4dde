import { createHash } from 'node:crypto';
import type { ArtifactRef } from '@visual-uat/contracts';

/** Bytes addressed by their content: saving twice is harmless, and nothing stored ever changes. */
export interface ArtifactStorage {
  save(bytes: Uint8Array, extension: string): Promise<ArtifactRef>;
  get(ref: ArtifactRef): Promise<Buffer>;
  list(): Promise<ArtifactRef[]>;
  delete(ref: ArtifactRef): Promise<void>;
  /** What a result calls the artifact. */
  pathOf(ref: ArtifactRef): string;
}

export const ARTIFACT_KEY = /^[0-9a-f]{64}\.[a-z0-9]+$/;

export function refOf(bytes: Uint8Array, extension: string): ArtifactRef {
  return { key: `${createHash('sha256').update(bytes).digest('hex')}.${extension}` };
}
