import { createHash } from 'node:crypto';
import { formatViewport, type RunRequest, required, TestState } from '@visual-uat/contracts';

/** One state for each test x browser x viewport. */
export function expandRequest(request: RunRequest, hasSecrets: boolean): TestState[] {
  const { runId, base, current, settings } = request;
  const states = new Map<string, TestState>();
  for (const { specPath, generatedPath, plan, basePlan, problem } of request.tests) {
    const { name, intent, viewports } = required(plan, 'the plan of a test');
    for (const browser of request.browsers) {
      for (const viewport of viewports.length > 0 ? viewports : request.viewports) {
        const identity = JSON.stringify([specPath, name, browser, formatViewport(viewport)]);
        const testId = createHash('sha256').update(identity).digest('hex').slice(0, 16);
        const job = {
          ref: { runId, testId, attempt: 1 },
          specPath,
          plan,
          basePlan,
          base,
          current,
          browser,
          viewport,
          settings,
          hasSecrets,
        };
        const allIntent = [request.intent, intent].filter(Boolean).join('\n');
        states.set(testId, TestState.create({ job, generatedPath, intent: allIntent, error: problem }));
      }
    }
  }
  return [...states.values()];
}
