import {
  areaSchema,
  type Box,
  IGNORE_FORM,
  NEEDS_KEYS,
  type Needs,
  parseViewport,
  readNeeds,
  splitIgnored,
  VIEWPORT_FORM,
  type Viewport,
} from '@visual-uat/contracts';
import { parseDocument } from 'yaml';
import { z } from 'zod';

export interface FrontMatter {
  viewports: Viewport[];
  ignore: string[];
  ignoreAreas: Box[];
  repeatable?: boolean;
  needs?: Needs;
}

const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

const viewportError = `viewports: each is ${VIEWPORT_FORM}.`;
const ignoreError = `ignore: each is ${IGNORE_FORM}. Quote a selector that starts with #: ['#visitor-count']`;

const schema = z.strictObject(
  {
    viewports: oneOrMore(z.string({ error: viewportError }))
      .transform((texts) => texts.map(parseViewport))
      .pipe(z.array(z.object({ width: z.number(), height: z.number() }, { error: viewportError })))
      .default([]),
    ignore: oneOrMore(z.union([z.string().min(1), areaSchema])).default([]),
    repeatable: z.boolean({ error: 'repeatable: is true or false.' }).optional(),
    ...Object.fromEntries(NEEDS_KEYS.map((key) => [key, z.unknown().optional()])),
  },
  {
    error: (issue) =>
      `${issue.code === 'unrecognized_keys' ? `Unknown key ${issue.keys.join(', ')}. ` : ''}The keys are viewports, ignore, repeatable, ${NEEDS_KEYS.join(', ')}.`,
  },
);

/** The settings, or what is wrong with them. */
export function readFrontMatter(yaml: string): FrontMatter | string {
  const document = parseDocument(yaml, { prettyErrors: false });
  const [error] = document.errors;
  if (error) return `The front matter is not valid YAML: ${error.message}`;
  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (aliasError) {
    return `The front matter is not valid YAML: ${String(aliasError)}`;
  }
  const entries = z.record(z.string(), z.unknown()).safeParse(value).data;
  const parsed = schema.safeParse(
    entries ? Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key.toLowerCase(), entry])) : value,
  );
  const needs = parsed.success ? readNeeds(parsed.data) : undefined;
  if (typeof needs === 'string') return needs;
  if (parsed.success) return { ...parsed.data, ...splitIgnored(parsed.data.ignore), needs };
  const faults = parsed.error.issues.map(({ path, message }) => (path[0] === 'ignore' ? ignoreError : message));
  return [...new Set(faults)].join('\n');
}
