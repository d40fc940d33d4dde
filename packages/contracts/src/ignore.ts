// An entry of an `ignore` list, as a config file, a spec or a request has it.
import { z } from 'zod';
import type { Box } from './generated/visual_uat/v1/capture.ts';

const FARTHEST = 1_000_000;

const AREA_FORM = 'a rectangle in whole pixels, such as { x: 0, y: 0, width: 300, height: 50 }';

export const IGNORE_FORM = `a CSS selector, or ${AREA_FORM}`;

const pixels = (least: number) =>
  z
    .int({ error: `must be part of ${AREA_FORM}` })
    .min(least)
    .max(FARTHEST);

export const areaSchema = z.strictObject({ x: pixels(0), y: pixels(0), width: pixels(1), height: pixels(1) });

export function splitIgnored(entries: (string | Box)[]): { ignore: string[]; ignoreAreas: Box[] } {
  return {
    ignore: entries.filter((entry) => typeof entry === 'string'),
    ignoreAreas: entries.filter((entry) => typeof entry !== 'string'),
  };
}
