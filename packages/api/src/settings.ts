// The settings that a config file and a request have in common.
import { areaSchema, IGNORE_FORM, parseViewport, VIEWPORT_FORM } from '@visual-uat/contracts';
import { z } from 'zod';

const BROWSERS = ['chromium'] as const;

export const DEFAULT_SETTINGS = {
  browser: 'chromium',
  viewport: { width: 1920, height: 1080 },
  stepTimeoutMs: 30_000,
} as const;

export const LONGEST_STEP_MS = 3_600_000;

export const wholeNumber = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
};

export const browserSchema = z.enum(BROWSERS, { error: `must be one of: ${BROWSERS.join(', ')}` });

export const ignoredSchema = (selector: z.ZodString) =>
  z.union([selector, areaSchema], { error: `must be ${IGNORE_FORM}` });

const viewportError = `must be ${VIEWPORT_FORM}`;

export const viewportSchema = z
  .union([z.string(), z.object({ width: z.number(), height: z.number() })], { error: viewportError })
  .transform((size): { width: number; height: number } | undefined =>
    parseViewport(typeof size === 'string' ? size : `${size.width}x${size.height}`),
  )
  .pipe(z.object({ width: z.number(), height: z.number() }, { error: viewportError }));
