// A run's calls to the model, which its budget is counted from.
import {
  Admission,
  admit,
  type BeginModelCallRequest,
  type EndModelCallRequest,
  required,
  type Spending,
} from '@visual-uat/contracts';
import type { ModelUsage } from '@visual-uat/results';
import { claimKeys, findAnswers, settleKeys } from './model-answers.ts';
import { withProjectLocked } from './project-lock.ts';
import type { Database } from './tables.ts';

/** Takes the keys and the tokens together, or neither. `keptSince` is when the oldest answer that counts was given. */
export function beginModelCall(
  db: Database,
  project: string,
  { runId, callId, keys, tokens, leaseMs, settings }: BeginModelCallRequest,
  keptSince: number,
): Promise<Admission> {
  return withProjectLocked(db, project, async (transaction) => {
    const { answers, pending } = await findAnswers(transaction, project, keys, keptSince);
    if (pending.length + Object.keys(answers).length > 0) return Admission.BUSY;
    const admission = admit(await spendingOf(transaction, runId), tokens, required(settings, 'the budget of a run'));
    if (admission !== Admission.GRANTED) return admission;

    const call = { id: callId, run_id: runId, charged_tokens: tokens, open_until: Date.now() + leaseMs };
    await transaction
      .insertInto('model_calls')
      .values({ ...call, input_tokens: 0, output_tokens: 0 })
      .execute();
    await claimKeys(transaction, project, keys, callId);
    return admission;
  });
}

export function endModelCall(
  db: Database,
  project: string,
  { callId, answers, usage }: EndModelCallRequest,
): Promise<void> {
  const used = usage && {
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    charged_tokens: usage.inputTokens + usage.outputTokens,
  };
  return withProjectLocked(db, project, async (transaction) => {
    await transaction
      .updateTable('model_calls')
      .set({ ...used, open_until: 0 })
      .where('id', '=', callId)
      .execute();
    await settleKeys(transaction, project, answers, callId);
  });
}

export async function modelUsageOf(db: Database, runId: string): Promise<ModelUsage> {
  const row = await db
    .selectFrom('model_calls')
    .select(({ fn }) => [
      fn.countAll().as('calls'),
      fn.sum('input_tokens').as('input'),
      fn.sum('output_tokens').as('output'),
    ])
    .where('run_id', '=', runId)
    .executeTakeFirstOrThrow();
  return { calls: Number(row.calls), inputTokens: Number(row.input), outputTokens: Number(row.output) };
}

/** A call whose lease is over may have been billed in full. */
async function spendingOf(db: Database, runId: string): Promise<Spending> {
  const row = await db
    .selectFrom('model_calls')
    .select(({ fn }) => [
      fn.countAll().as('calls'),
      fn.sum('charged_tokens').as('all'),
      fn.sum('charged_tokens').filterWhere('open_until', '>', Date.now()).as('held'),
    ])
    .where('run_id', '=', runId)
    .executeTakeFirstOrThrow();
  return { calls: Number(row.calls), spentTokens: Number(row.all) - Number(row.held), heldTokens: Number(row.held) };
}
