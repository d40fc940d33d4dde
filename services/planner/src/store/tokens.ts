import type { Token } from '@visual-uat/api';
import type { Database, Tables } from './tables.ts';

export async function insertToken(
  db: Database,
  { id, project, role, name, createdAt }: Token,
  hash: string,
): Promise<void> {
  await db
    .insertInto('tokens')
    .values({ id, project, role, name, hash, created_at: createdAt, revoked_at: null })
    .execute();
}

export async function findToken(db: Database, by: 'id' | 'hash', value: string): Promise<Token | undefined> {
  return (await db.selectFrom('tokens').selectAll().where(by, '=', value).execute()).map(tokenOf)[0];
}

/** The newest first. `before` is a token's id. */
export async function listTokens(
  db: Database,
  { project, before }: { project?: string; before?: string },
  limit: number,
): Promise<Token[]> {
  let query = db.selectFrom('tokens').selectAll().orderBy('id', 'desc').limit(limit);
  if (project) query = query.where('project', '=', project);
  if (before) query = query.where('id', '<', before);
  return (await query.execute()).map(tokenOf);
}

export async function revokeToken(db: Database, id: string): Promise<void> {
  await db
    .updateTable('tokens')
    .set({ revoked_at: Date.now() })
    .where('id', '=', id)
    .where('revoked_at', 'is', null)
    .execute();
}

function tokenOf({ id, project, role, name, created_at, revoked_at }: Tables['tokens']): Token {
  return { id, project, role, name, createdAt: created_at, revokedAt: revoked_at ?? undefined };
}
