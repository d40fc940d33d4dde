import type { S3Options, S3Storage } from './s3-storage.ts';

export { FileSystemStorage } from './file-system-storage.ts';
export * from './storage.ts';

/** Only this loads the S3 client. */
export async function openS3(options: S3Options): Promise<S3Storage> {
  return (await import('./s3-storage.ts')).S3Storage.open(options);
}
