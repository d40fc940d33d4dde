import { TransientError } from '@visual-uat/bus';
import { type ArtifactRef, type Capture, type Failure, FailureKind, type Heal, type Step } from '@visual-uat/contracts';
import { messageOf } from '@visual-uat/telemetry';
import type { Session } from './session/session.ts';
import { StepFailure, TransientFailure } from './session/step-failure.ts';

export interface SideOutcome {
  /** By checkpoint name, in the order taken. */
  captures: Map<string, Capture[]>;
  /** The checkpoints that were reached before anything was written to a server. */
  beforeWriting: Set<string>;
  heals: Heal[];
  failure?: Failure;
  screenshot?: ArtifactRef;
}

export interface Walk {
  steps: Step[];
  specPath: string;
  signal: AbortSignal;
  /** The name of a checkpoint at which to stop. */
  until?: string;
}

/** Carries out steps up to the first that fails. The session is left open, unless the signal ends the walk. */
export async function runSide(session: Session, { steps, specPath, signal, until }: Walk): Promise<SideOutcome> {
  const reached = { captures: new Map<string, Capture[]>(), beforeWriting: new Set<string>() };
  // Closing the page is what ends the step under way.
  const close = (): Promise<void> => closeSession(session);
  signal.addEventListener('abort', close);
  try {
    for (const [index, step] of steps.entries()) {
      signal.throwIfAborted();
      try {
        if (step.instruction?.$case !== 'checkpoint') {
          await session.step(step, steps.slice(index + 1));
          continue;
        }
        const { name } = step.instruction.value;
        reached.captures.set(name, await session.capture(step.instruction.value));
        if (!session.hasWritten) reached.beforeWriting.add(name);
        if (name === until) break;
      } catch (error) {
        signal.throwIfAborted();
        // The store or the healer is away, which is no failure of a step.
        if (error instanceof TransientError) throw error;
        const failure = failureAt(
          step,
          specPath,
          session.hasCrashed ? new TransientFailure('The browser crashed.') : error,
        );
        return { ...reached, heals: session.heals, failure, screenshot: await session.evidence(failure.message) };
      }
    }
    return { ...reached, heals: session.heals };
  } finally {
    signal.removeEventListener('abort', close);
  }
}

/** A browser that has crashed has nothing left to close. */
export const closeSession = (session: Session): Promise<void> => session.close().catch(() => undefined);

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
