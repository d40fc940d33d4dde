export { describeStep } from './describe-step.ts';
export { faultOfPlan } from './fault-of-plan.ts';
export * from './named-files.ts';
export { type PlannedSpec, planSpec, type Reading } from './plan-spec.ts';
export { formatProblem, type Problem } from './problem.ts';
export { isCheckpointName } from './sentence/checkpoint.ts';
export * from './spec-file.ts';
export { readSuite, type Suite } from './suite/read-suite.ts';
export { SuiteError } from './suite/suite-secrets.ts';
