export * from './archive.ts';
export * from './folder-digest.ts';
export * from './serve-folder.ts';
