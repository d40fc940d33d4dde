// What a run may spend on the model. Pure.
import { Admission, type EvaluatorSettings } from './generated/visual_uat/v1/judge.ts';

export const DEFAULT_EVALUATOR: EvaluatorSettings = { autoPassThreshold: 0.95, maxCalls: 100, maxTokens: 1_000_000 };

export interface Spending {
  calls: number;
  /** Of the calls that are over. */
  spentTokens: number;
  /** The most that the calls under way can use. */
  heldTokens: number;
}

/** For one more call, which can use `tokens` at most. */
export function admit(
  { calls, spentTokens, heldTokens }: Spending,
  tokens: number,
  { maxCalls, maxTokens }: EvaluatorSettings,
): Admission {
  if (calls >= maxCalls) return Admission.OUT_OF_CALLS;
  if (spentTokens + tokens > maxTokens) return Admission.OUT_OF_TOKENS;
  return spentTokens + heldTokens + tokens > maxTokens ? Admission.BUSY : Admission.GRANTED;
}

export function refusalOfCall(
  admission: Admission,
  tokens: number,
  { maxCalls, maxTokens }: EvaluatorSettings,
): string {
  if (admission === Admission.OUT_OF_CALLS) return `The run's budget is spent: evaluator.maxCalls is ${maxCalls}.`;
  return admission === Admission.OUT_OF_TOKENS
    ? `The run's budget has no room for a call of up to ${tokens} tokens: evaluator.maxTokens is ${maxTokens}.`
    : 'The run ended before the model was asked.';
}
