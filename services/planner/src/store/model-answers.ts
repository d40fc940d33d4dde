// What the model said of each change, per project. A row without an answer is a call's claim on its key.
import { FindAnswersResponse, ModelAnswer } from '@visual-uat/contracts';
import type { Database } from './tables.ts';

const LONGEST_LIFE_MS = 30 * 86_400_000;

/** An answer describes a page, so it is kept no longer than the page's captures are. */
export function answerLifeMs(retentionMs = Number.POSITIVE_INFINITY): number {
  return Math.min(LONGEST_LIFE_MS, retentionMs);
}

/** A claim ends with its call's lease, or with its run: nobody waits for a command that was interrupted. */
export async function findAnswers(
  db: Database,
  project: string,
  keys: string[],
  keptSince: number,
): Promise<FindAnswersResponse> {
  const found = FindAnswersResponse.create();
  if (keys.length === 0) return found;
  const rows = await db
    .selectFrom('model_answers')
    .leftJoin('model_calls', 'model_calls.id', 'model_answers.call_id')
    .leftJoin('runs', 'runs.id', 'model_calls.run_id')
    .select(['key', 'answer', 'open_until', 'ended_at'])
    .where('model_answers.project', '=', project)
    .where('key', 'in', keys)
    .where('model_answers.created_at', '>=', keptSince)
    .execute();
  for (const row of rows) {
    if (row.answer) found.answers[row.key] = ModelAnswer.decode(new Uint8Array(row.answer));
    else if (row.ended_at === null && (row.open_until ?? 0) > Date.now()) found.pending.push(row.key);
  }
  return found;
}

export async function claimKeys(db: Database, project: string, keys: string[], callId: string): Promise<void> {
  const claim = { answer: null, call_id: callId, created_at: Date.now() };
  await db
    .insertInto('model_answers')
    .values(keys.map((key) => ({ project, key, ...claim })))
    .onConflict((conflict) => conflict.columns(['project', 'key']).doUpdateSet(claim))
    .execute();
}

/** A call that outlived its claim changes nothing. */
export async function settleKeys(
  db: Database,
  project: string,
  answers: Record<string, ModelAnswer>,
  callId: string,
): Promise<void> {
  for (const [key, answer] of Object.entries(answers)) {
    await db
      .updateTable('model_answers')
      .set({ answer: Buffer.from(ModelAnswer.encode(answer).finish()) })
      .where('project', '=', project)
      .where('key', '=', key)
      .where('call_id', '=', callId)
      .execute();
  }
}

export async function forgetAnswersBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom('model_answers').where('created_at', '<', time).execute();
}
