import { Admission, admit, FindAnswersResponse, type PlannerService, required } from '@visual-uat/contracts';

/** Keeps the model's answers and a run's spending. In a run, the planner is the ledger. */
export type Ledger = Pick<PlannerService, 'FindAnswers' | 'BeginModelCall' | 'EndModelCall'>;

/** For one job that has no planner. It remembers no answer, and the budget is that job's alone. */
export function ledgerOfOneJob(): Ledger {
  const charges = new Map<string, number>();
  return {
    FindAnswers: async () => FindAnswersResponse.create(),
    async BeginModelCall({ callId, tokens, settings }) {
      const spentTokens = [...charges.values()].reduce((sum, charge) => sum + charge, 0);
      const spending = { calls: charges.size, spentTokens, heldTokens: 0 };
      const admission = admit(spending, tokens, required(settings, 'the budget of a job'));
      if (admission === Admission.GRANTED) charges.set(callId, tokens);
      return { admission };
    },
    async EndModelCall({ callId, usage }) {
      if (usage) charges.set(callId, usage.inputTokens + usage.outputTokens);
      return {};
    },
  };
}
