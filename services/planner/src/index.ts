export { Planner } from './planner.ts';
export { deleteRunsExcept } from './store/run-store.ts';
export { openSqlite } from './store/sqlite.ts';
export { checkpointResultOf } from './test-result.ts';
