import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FileSystemStorage } from '@visual-uat/artifacts';
import { RetryPolicy } from '@visual-uat/bus';
import { createLogger, Metrics } from '@visual-uat/telemetry';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../../test/support/folders.ts';
import { openSqlite, Planner } from '../index.ts';
import { openRuns } from './read-runs.ts';

const released = (name) => readFileSync(new URL(`released/${name}`, import.meta.url), 'utf8');

async function open(file) {
  const db = await openSqlite(file);
  onTestFinished(() => db.destroy());
  return db;
}

test('a database of the first release gives the result that it gave then', async () => {
  const file = join(folderWith(), 'state.db');
  const old = new Sqlite(file);
  old.exec(released('001-runs.sql'));
  old.close();

  const telemetry = { logger: createLogger('silent'), metrics: new Metrics() };
  const [db, storage] = [await open(file), new FileSystemStorage(folderWith(), '.visual-uat/artifacts')];
  const planner = new Planner({ ...telemetry, db, storage, retry: new RetryPolicy(1, telemetry) });
  const result = JSON.parse(released('001-runs.result.json'));
  expect(await planner.result(result.runId)).toEqual(result);
  expect(await openRuns(db)).toEqual([]);
});

test('a database that a later release has migrated opens after a rollback', async () => {
  const file = join(folderWith(), 'state.db');
  await sql`insert into kysely_migration values ('999-later', '9999-01-01T00:00:00.000Z')`.execute(await open(file));
  expect(await openRuns(await open(file))).toEqual([]);
});
