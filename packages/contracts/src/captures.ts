import type { Defect } from './generated/visual_uat/v1/capture.ts';
import type { CheckpointCaptures } from './generated/visual_uat/v1/jobs.ts';

/** False when there is no base, or when the first images are the same bytes and current has none that base has not. */
export function imagesDiffer({ base, current }: Pick<CheckpointCaptures, 'base' | 'current'>): boolean {
  const keys = base.map(({ image }) => image?.key);
  return (
    base.length > 0 &&
    current.some(({ image }, index) => (index === 0 ? keys[0] !== image?.key : !keys.includes(image?.key)))
  );
}

/** Some run of base looked exactly as current does. */
export function isSeenOnBase({ base, current: [current] }: CheckpointCaptures): boolean {
  return base.some(({ image, later }) => !later && image?.key === current?.image?.key);
}

/** Two defects that share one of these are the same. */
export const namesOfDefect = ({ kind, keys }: Defect): string[] => keys.map((key) => `${kind} ${key}`);

/** The defects of current's captures that no capture of base has. None when there is no base. */
export function newDefects({ base, current }: CheckpointCaptures): Defect[] {
  if (base.length === 0) return [];

  const old = new Set(base.flatMap(({ defects }) => defects.flatMap(namesOfDefect)));
  return current
    .flatMap(({ defects }) => defects)
    .filter((defect) => !defect.doubtful && !namesOfDefect(defect).some((name) => old.has(name)));
}
