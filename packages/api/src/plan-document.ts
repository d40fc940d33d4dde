// A plan as JSON: in its file, and in a request.
import { createHash } from 'node:crypto';
import { SpecPlan, type TestPlan } from '@visual-uat/contracts';

export const PLAN_FORMAT_VERSION = 1;

export interface PlanDocument {
  formatVersion: typeof PLAN_FORMAT_VERSION;
  specPath: string;
  [key: string]: unknown;
}

export function specHashOf(text: string): string {
  return createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex');
}

export function planDocumentOf(specPath: string, specHash: string, plan: TestPlan): PlanDocument {
  const formatVersion = PLAN_FORMAT_VERSION;
  return Object.assign(
    { formatVersion, specPath } as const,
    SpecPlan.toJSON({ formatVersion, specPath, specHash, tests: [plan] }),
  );
}
