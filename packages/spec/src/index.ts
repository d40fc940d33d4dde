export { describeStep } from './describe-step.ts';
export { type PlannedSpec, planSpec, type Reading } from './plan-spec.ts';
export { formatProblem, type Problem } from './problem.ts';
