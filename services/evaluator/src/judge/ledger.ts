import {
  Admission,
  admit,
  type BeginModelCallRequest,
  type BeginModelCallResponse,
  type EndModelCallRequest,
  type EndModelCallResponse,
  FindAnswersResponse,
  type PlannerService,
  required,
} from '@visual-uat/contracts';

/** Keeps the model's answers and a run's spending. In a run, the planner is the ledger. */
export type Ledger = Pick<PlannerService, 'FindAnswers' | 'BeginModelCall' | 'EndModelCall'>;

/** For one job that has no planner. It remembers no answer, and the budget is that job's alone. */
export class LedgerOfOneJob implements Ledger {
  readonly usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  private readonly charges = new Map<string, number>();

  async FindAnswers(): Promise<FindAnswersResponse> {
    return FindAnswersResponse.create();
  }

  async BeginModelCall({ callId, tokens, settings }: BeginModelCallRequest): Promise<BeginModelCallResponse> {
    const spentTokens = [...this.charges.values()].reduce((sum, charge) => sum + charge, 0);
    const spending = { calls: this.usage.calls, spentTokens, heldTokens: 0 };
    const admission = admit(spending, tokens, required(settings, 'the budget of a job'));
    if (admission === Admission.GRANTED) {
      this.charges.set(callId, tokens);
      this.usage.calls += 1;
    }
    return { admission };
  }

  async EndModelCall({ callId, usage }: EndModelCallRequest): Promise<EndModelCallResponse> {
    if (usage) {
      this.charges.set(callId, usage.inputTokens + usage.outputTokens);
      this.usage.inputTokens += usage.inputTokens;
      this.usage.outputTokens += usage.outputTokens;
    }
    return {};
  }
}
