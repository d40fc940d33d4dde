import type { Kysely } from 'kysely';

/** Bytes are protobuf messages. SQLite's driver reads them back as ArrayBuffer. */
type Bytes = Buffer | ArrayBuffer;

export interface Tables {
  runs: {
    id: string;
    correlation_id: string;
    description: Bytes;
    fail_fast: number;
    stopped: number;
    open_tests: number;
    /** Counts the transactions on the run. */
    revision: number;
  };
  tests: { run_id: string; id: string; position: number; stage: string; state: Bytes };
  outbox: {
    run_id: string;
    revision: number;
    position: number;
    message_id: string;
    correlation_id: string;
    subject: string;
    body: Bytes;
  };
}

export type Database = Kysely<Tables>;
