import { parseViewport, VIEWPORT_FORM, type Viewport } from '@visual-uat/contracts';
import { parseDocument } from 'yaml';
import { z } from 'zod';

export interface FrontMatter {
  viewports: Viewport[];
  ignore: string[];
}

const oneOrMore = (error: string) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(z.string({ error }).min(1, { error })));

const viewportError = `viewports: each is ${VIEWPORT_FORM}.`;

const schema = z.strictObject(
  {
    viewports: oneOrMore(viewportError)
      .transform((texts) => texts.map(parseViewport))
      .pipe(z.array(z.object({ width: z.number(), height: z.number() }, { error: viewportError })))
      .default([]),
    ignore: oneOrMore("ignore: each is a CSS selector. Quote one that starts with #: ['#visitor-count']").default([]),
  },
  {
    error: (issue) =>
      `${issue.code === 'unrecognized_keys' ? `Unknown key ${issue.keys.join(', ')}. ` : ''}The keys are viewports and ignore.`,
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
  return parsed.success ? parsed.data : parsed.error.issues.map((issue) => issue.message).join('\n');
}
