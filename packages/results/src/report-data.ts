import type { RunResult } from './schema.ts';

/** The id of the `<script type="application/json">` in which an offline report carries its data. */
export const REPORT_DATA_ID = 'report-data';

export interface ReportData {
  result: RunResult;
  /** For each path in the result, its address from the report's own folder. */
  urls: Record<string, string>;
}
