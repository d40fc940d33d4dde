// Which project may read which artifact, and which artifacts are still referred to.
import type { Database } from './tables.ts';

/** With `project` undefined, by a run of any project. */
export async function isUsedByRun(db: Database, key: string, project: string | undefined): Promise<boolean> {
  const uses = db.selectFrom('artifact_uses').select('key').where('key', '=', key).limit(1);
  return (await (project === undefined ? uses : uses.where('project', '=', project)).execute()).length > 0;
}

export async function recordUpload(db: Database, key: string, project: string): Promise<void> {
  const time = { created_at: Date.now() };
  await db
    .insertInto('uploads')
    .values({ key, project, ...time })
    .onConflict((conflict) => conflict.columns(['key', 'project']).doUpdateSet(time))
    .execute();
}

/** With `project` undefined, by any project. */
export async function isUploaded(db: Database, key: string, project: string | undefined): Promise<boolean> {
  const uploads = db.selectFrom('uploads').select('key').where('key', '=', key).limit(1);
  return (await (project === undefined ? uploads : uploads.where('project', '=', project)).execute()).length > 0;
}

export async function forgetUploadsBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom('uploads').where('created_at', '<', time).execute();
}
