export * from './bus.ts';
export { InProcessBus } from './in-process-bus.ts';
export { type JobContext, serveJobs } from './serve-jobs.ts';
