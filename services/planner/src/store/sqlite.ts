import { Kysely, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { migrate } from './migrations.ts';
import type { Database, Tables } from './tables.ts';

export async function openSqlite(file: string): Promise<Database> {
  const database = new Sqlite(file);
  database.exec(
    'PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON',
  );
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  await migrate(db);
  return db;
}
