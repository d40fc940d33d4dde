import type { Change, CheckpointCaptures } from '@visual-uat/contracts';

/** What is broken on current and was not on base. */
export function newBreakage(_checkpoint: CheckpointCaptures): Change[] {
  return [];
}
