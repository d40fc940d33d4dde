import { TransientError } from '@visual-uat/bus';
import { type ArtifactRef, type Capture, type Failure, FailureKind, type Heal, type Step } from '@visual-uat/contracts';
import { messageOf } from '@visual-uat/telemetry';
import type { Session } from './session/session.ts';
import { StepFailure, TransientFailure } from './session/step-failure.ts';

export interface SideOutcome {
  /** By checkpoint name, in the order taken. */
  captures: Map<string, Capture[]>;
  heals: Heal[];
  failure?: Failure;
  screenshot?: ArtifactRef;
}

/** Carries out steps up to the first that fails, and closes the session. */
export async function runSide(
  session: Session,
  steps: Step[],
  specPath: string,
  signal: AbortSignal,
): Promise<SideOutcome> {
  const captures = new Map<string, Capture[]>();
  // Closing the page is what ends the step under way. A browser that has crashed has nothing left to close.
  const close = (): Promise<void> => session.close().catch(() => undefined);
  signal.addEventListener('abort', close);
  try {
    for (const [index, step] of steps.entries()) {
      signal.throwIfAborted();
      try {
        if (step.instruction?.$case === 'checkpoint')
          captures.set(step.instruction.value.name, await session.capture(step.instruction.value));
        else await session.step(step, steps.slice(index + 1));
      } catch (error) {
        signal.throwIfAborted();
        // The store or the healer is away, which is no failure of a step.
        if (error instanceof TransientError) throw error;
        const failure = failureAt(
          step,
          specPath,
          session.hasCrashed ? new TransientFailure('The browser crashed.') : error,
        );
        return { captures, heals: session.heals, failure, screenshot: await session.evidence(failure.message) };
      }
    }
    return { captures, heals: session.heals };
  } finally {
    signal.removeEventListener('abort', close);
    await close();
  }
}

function failureAt(step: Step, specPath: string, error: unknown): Failure {
  const { kind, message } =
    error instanceof StepFailure
      ? error
      : {
          kind: FailureKind.ENVIRONMENT,
          message: `The step could not be carried out: ${messageOf(error).split('\n')[0]}`,
        };
  return {
    kind,
    message: [`${specPath}:${step.line}  ${step.text}`, ...message.split('\n')].join('\n  '),
    transient: error instanceof TransientFailure,
  };
}
