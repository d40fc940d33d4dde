import type { Part } from '@visual-uat/telemetry';
import { sql } from 'kysely';
import type { Database } from './tables.ts';

export function databasePart(db: Database): Part {
  return { ping: () => sql`select 1`.execute(db) };
}
