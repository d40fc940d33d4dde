import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ArtifactRef } from '@visual-uat/contracts';
import writeFileAtomic from 'write-file-atomic';
import { ARTIFACT_KEY, type ArtifactStorage, refOf } from './storage.ts';

export class FileSystemStorage implements ArtifactStorage {
  /** `folder` is relative to `root`, with forward slashes, and so is every `pathOf`. */
  constructor(
    private readonly root: string,
    private readonly folder: string,
  ) {}

  async save(bytes: Uint8Array, extension: string): Promise<ArtifactRef> {
    const ref = refOf(bytes, extension);
    const file = this.fileOf(ref);
    if (!existsSync(file)) {
      await mkdir(dirname(file), { recursive: true });
      await writeFileAtomic(file, Buffer.from(bytes));
    }
    return ref;
  }

  async get(ref: ArtifactRef): Promise<Buffer> {
    return readFile(this.fileOf(ref));
  }

  async list(): Promise<ArtifactRef[]> {
    const folder = join(this.root, this.folder);
    const names = existsSync(folder) ? await readdir(folder) : [];
    return names.filter((name) => ARTIFACT_KEY.test(name)).map((key) => ({ key }));
  }

  async delete(ref: ArtifactRef): Promise<void> {
    await rm(this.fileOf(ref), { force: true });
  }

  pathOf({ key }: ArtifactRef): string {
    if (!ARTIFACT_KEY.test(key)) throw new Error(`Not an artifact key: ${JSON.stringify(key)}`);
    return `${this.folder}/${key}`;
  }

  private fileOf(ref: ArtifactRef): string {
    return join(this.root, this.pathOf(ref));
  }
}
