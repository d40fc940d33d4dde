export * from './archive.ts';
export * from './serve-folder.ts';
