export { FileSystemStorage } from './file-system-storage.ts';
export * from './storage.ts';
