// A plan as JSON: in its file, and in a request.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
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

export function planDocumentOf(specPath: string, specHash: string, plans: TestPlan | TestPlan[]): PlanDocument {
  const formatVersion = PLAN_FORMAT_VERSION;
  return Object.assign(
    { formatVersion, specPath } as const,
    SpecPlan.toJSON({ formatVersion, specPath, specHash, tests: [plans].flat() }),
  );
}

/** Protobuf drops what it does not know and coerces the rest, so only a plan that comes back unchanged is understood. */
export function decodePlan(document: unknown): SpecPlan | undefined {
  try {
    const plan = SpecPlan.decode(SpecPlan.encode(SpecPlan.fromJSON(document)).finish());
    return isDeepStrictEqual(SpecPlan.toJSON(plan), document) ? plan : undefined;
  } catch {
    return undefined;
  }
}
