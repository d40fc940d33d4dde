export { evaluateCheckpoints } from './evaluate-checkpoints.ts';
export { serveEvaluator } from './evaluator.ts';
export { LedgerOfOneJob } from './judge/ledger.ts';
