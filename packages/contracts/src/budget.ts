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
