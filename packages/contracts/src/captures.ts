import type { CheckpointCaptures } from './generated/visual_uat/v1/jobs.ts';

/** False when there is no base, or when every image of current is the same bytes as base's. */
export function imagesDiffer({ base: [base], current }: CheckpointCaptures): boolean {
  return base !== undefined && current.some(({ image }) => image?.key !== base.image?.key);
}
