// A step's question to the model: asked once for each key, and paid from the run's budget.
import { hash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Admission, DEFAULT_EVALUATOR, FailureKind, ModelAnswer, refusalOfCall, required } from '@visual-uat/contracts';
import { mostTokensOf, type Question } from '@visual-uat/model';
import { StepFailure } from '../session/step-failure.ts';
import type { Stage } from '../stage.ts';

const LOOK_EVERY_MS = 200;
/** For loading the SDK before a call, and for recording it afterwards. */
const LEASE_MARGIN_MS = 20_000;

/** With no answer the test says nothing about the app, on either side. */
const noAnswer = (reason: string): StepFailure =>
  new StepFailure(`Claude was asked about this step, and gave no answer. ${reason}`, FailureKind.ENVIRONMENT);

/** All questions that share `determinants` get one answer, whichever job asks first. */
export async function askModel<Answer>(
  { job, tools, correlationId, signal }: Stage,
  determinants: unknown[],
  questionOf: () => Promise<Question<Answer>>,
  schema: Question<Answer>['answer'],
): Promise<Answer> {
  const { planner } = tools;
  const claude = required(tools.claude, 'the model');
  const key = hash('sha256', JSON.stringify([claude.model, determinants]));
  const run = { correlationId, runId: required(job.ref, 'the reference of a job').runId };
  const settings = job.evaluator ?? DEFAULT_EVALUATOR;
  const leaseMs = claude.deadlineMs + LEASE_MARGIN_MS;
  let question: Question<Answer> | undefined;

  for (let waitedMs = 0; waitedMs <= leaseMs; waitedMs += LOOK_EVERY_MS) {
    const known = (await planner.FindAnswers({ ...run, keys: [key] })).answers[key]?.ofStep;
    if (known) return schema.parse(JSON.parse(known));
    question ??= await questionOf();
    const [call, tokens] = [{ ...run, callId: randomUUID() }, mostTokensOf(question)];
    const { admission } = await planner.BeginModelCall({ ...call, keys: [key], tokens, leaseMs, settings });
    if (admission === Admission.BUSY) {
      await sleep(LOOK_EVERY_MS, undefined, { signal });
      continue;
    }
    if (admission !== Admission.GRANTED) throw noAnswer(refusalOfCall(admission, tokens, settings));

    const reply = await claude.ask(question, signal);
    const answers = 'answer' in reply ? { [key]: ModelAnswer.create({ ofStep: JSON.stringify(reply.answer) }) } : {};
    await planner.EndModelCall({ ...call, answers, usage: reply.usage });
    if ('failure' in reply) throw noAnswer(reply.failure.reason);
    return reply.answer;
  }
  throw noAnswer('The model timed out on the calls that this step had to wait for.');
}
