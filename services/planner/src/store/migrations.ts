import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator } from 'kysely';
import type { Database } from './tables.ts';

const notNull = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofRun = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('runs.id').onDelete('cascade');

/** Append only: a migration that has been released never changes. The types are ones that PostgreSQL knows too. */
const MIGRATIONS: Record<string, Migration> = {
  '001-runs': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable('runs')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('correlation_id', 'text', notNull)
        .addColumn('description', 'bytea', notNull)
        .addColumn('fail_fast', 'integer', notNull)
        .addColumn('stopped', 'integer', notNull)
        .addColumn('open_tests', 'integer', notNull)
        .addColumn('revision', 'integer', notNull)
        .execute();
      await schema
        .createTable('tests')
        .addColumn('run_id', 'text', ofRun)
        .addColumn('id', 'text', notNull)
        .addColumn('position', 'integer', notNull)
        .addColumn('stage', 'text', notNull)
        .addColumn('state', 'bytea', notNull)
        .addPrimaryKeyConstraint('tests_key', ['run_id', 'id'])
        .execute();
      await schema
        .createTable('outbox')
        .addColumn('run_id', 'text', ofRun)
        .addColumn('revision', 'integer', notNull)
        .addColumn('position', 'integer', notNull)
        .addColumn('message_id', 'text', notNull)
        .addColumn('correlation_id', 'text', notNull)
        .addColumn('subject', 'text', notNull)
        .addColumn('body', 'bytea', notNull)
        .addPrimaryKeyConstraint('outbox_key', ['run_id', 'revision', 'position'])
        .execute();
    },
  },
};

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
