export * from './report-data.ts';
export * from './schema.ts';
export * from './summary.ts';
