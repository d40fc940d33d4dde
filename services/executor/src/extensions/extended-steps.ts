// The steps that need more than a browser: a model, or the user's own code.
import { Checkpoint, FailureKind, required, type Step } from '@visual-uat/contracts';
import type { Session } from '../session/session.ts';
import { StepFailure } from '../session/step-failure.ts';
import type { Stage } from '../stage.ts';
import { NewReadings } from './new-readings.ts';
import { judgeLook } from './visual-check.ts';

export class ExtendedSteps {
  readonly readings: NewReadings;

  constructor(private readonly stage: Stage) {
    this.readings = new NewReadings(stage);
  }

  /** Why this executor cannot carry out the step. Half a test is never run, so this is asked before the first. */
  refusalOf({ instruction }: Step): StepFailure | undefined {
    const { claude, customSteps = {} } = this.stage.tools;
    const refusal = (reason: string): StepFailure => new StepFailure(reason, FailureKind.STEP);
    if (instruction?.$case === 'custom' && !Object.hasOwn(customSteps, instruction.value.name))
      return refusal('This is a custom step, and a server runs no code of a project. Run the test without --server.');
    if (claude) return undefined;
    if (instruction?.$case === 'unread')
      return refusal(`${instruction.value.reason}\nThe executor has no ANTHROPIC_API_KEY to ask Claude with.`);
    return instruction?.$case === 'expectLook'
      ? refusal(
          'Only a model can judge this, and the executor has no ANTHROPIC_API_KEY. Set one, or check a text or a value.',
        )
      : undefined;
  }

  async carryOut(session: Session, step: Step, later: Step[]): Promise<void> {
    const { instruction } = step;
    if (instruction?.$case === 'unread') {
      return this.readings.carryOut(step, instruction.value, session, async (steps) => {
        for (const [index, each] of steps.entries())
          await this.carryOut(session, each, [...steps.slice(index + 1), ...later]);
      });
    }
    const filled = instruction?.$case === 'expectLook' ? session.state.variables.fill(step).instruction : undefined;
    if (filled?.$case !== 'expectLook') return session.step(step, later);
    const [capture] = await session.capture(Checkpoint.create({ name: 'visual check' }));
    // What a model thinks of base decides nothing.
    if (session.side === 'current') await judgeLook(this.stage, filled.value.claim, required(capture, 'a capture'));
  }
}
