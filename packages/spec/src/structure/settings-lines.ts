// The labelled lines that set something, in Markdown and in the descriptions of a feature file.
import type { Content, Line } from './draft.ts';
import type { Label } from './labels.ts';
import { QUARANTINE_FORM, readQuarantine } from './quarantine.ts';
import { unquote } from './quotes.ts';
import { testDataOf } from './test-data.ts';
import { isBlank } from './wording.ts';

export function tagsOf(text: string): string[] {
  const separator = /[,;]/.test(text) ? /[,;]|\s(?=[@#])/ : /\s/;
  const tags = text.split(separator).map((tag) =>
    tag
      .replace(/[`*[\]"]/g, '')
      .trim()
      .replace(/^[@#]/, ''),
  );
  return tags.filter((tag) => !isBlank(tag)).map((tag) => tag.toLowerCase().replace(/\s+/g, '-'));
}

/** Tells whether the label is one that sets something. */
export function applySetting({ part, value }: Label, source: Line, content: Content): boolean {
  const { line, text } = source;
  if (part === 'tags') content.tags.push(...tagsOf(value));
  else if (part === 'address') content.address = isBlank(value) ? undefined : { line, text: unquote(value) };
  else if (part === 'quarantine') {
    content.quarantine = readQuarantine(value);
    if (!content.quarantine) content.problems.push({ line, text, reason: QUARANTINE_FORM });
  } else if ((part === 'data' || part === 'examples') && /^[^:=]+\.(csv|tsv)$/i.test(unquote(value))) {
    content.dataFile = { line, text: unquote(value) };
  } else if (part === 'data') {
    const values = isBlank(value) ? {} : testDataOf(value);
    content.testData = { ...content.testData, ...values };
    if (!values)
      content.notices.push({ line, text, reason: 'Not used. Test data is labels with values: email: a@example.test' });
  } else return false;
  return true;
}
