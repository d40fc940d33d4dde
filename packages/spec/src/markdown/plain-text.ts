// Takes off what Markdown and its editors add to a sentence. Quotes, backticks and bold stay: they mark names.
import { maskQuoted } from '../structure/quotes.ts';

/** What people put before a step, and Markdown does not take for a list: `2.Click`, `4 - Click`, `• Click`, `Step 3:`. */
const MARKER =
  /^(?:(?:\*\*)?step ?#?(\d+)(?:(?:\*\*)? ?[:.)–—-](?:\*\*)?|\*\*|$|(?= \p{L}))|(\d{1,3})(?:[.)](?!\d)|:(?= )| [-–])|\((\d{1,3})\)|\d\.\d{1,2}\.?(?= (?:click|go|type|enter|select|verify|open|press)\b)|[a-h][.)](?= )|[•◦▪‣·●○]|[-–](?=\p{L})|[-*–](?= ))\s*/iu;
const BOX = /^(\[[ x]?\]\s+|[☐☑✓✔✅]\uFE0F?\s*)/iu;
const LINK = /(!?)\[([^[\]]*)\]\(([^()\s]*)(?: "+)?\)/g;
const BEFORE_ADDRESS =
  /\b((go(es)?|navigates?|browses?) to|opens?|visits?|loads?|(am|is|are|starts?) (on|at)|url|data|examples)[:*]* (the )?$/i;

export function takeMarker(line: string): { text: string; isMarked: boolean; number?: number } {
  const [marker = '', ...numbers] = MARKER.exec(line) ?? [];
  const number = numbers.find(Boolean);
  const text = line.slice(marker.length).replace(BOX, '');
  return {
    text: withoutStress(text),
    isMarked: text.length < line.length,
    number: number ? Number(number) : undefined,
  };
}

export function plainText(markdown: string): string {
  const unescaped = withoutLinks(markdown.replace(/( \\|<br ?\/?>)$/i, '')).replace(
    /`[^`]*`|\\([_*#<>[\]])/g,
    (all, escaped) => escaped ?? all,
  );
  return withoutStress(unescaped.replaceAll('&nbsp;', ' ').trim());
}

/** A whole sentence in bold or italics. A few bold words may be a name or a label. */
function withoutStress(text: string): string {
  const [, , inner] = /^(\*{1,3}|_{1,2})([^*_\s][^*]*?)\1$/.exec(text) ?? [];
  return inner &&
    inner.split(' ').length > 1 &&
    /^(go|click|type|enter|select|verify|open|press|navigate|expected|step|\d)/i.test(inner)
    ? inner
    : text;
}

/** A link is its address where a page is opened, and else the name of a thing. One within the file is no part of a test. */
function withoutLinks(text: string): string {
  let plain = '';
  let end = 0;
  for (const { index, 0: masked } of maskQuoted(text).matchAll(LINK)) {
    const link = text.slice(index, index + masked.length);
    const [, name = '', address = ''] = /\[(.*)\]\(([^()\s]*)/.exec(link) ?? [];
    plain += text.slice(end, index);
    end = index + link.length;
    if (link.startsWith('!') || (link === text && address.startsWith('#'))) continue;
    plain += BEFORE_ADDRESS.test(plain.slice(-30)) ? address : `"${name.replace(/^[*`"]+|[*`"]+$/g, '')}"`;
  }
  return (plain + text.slice(end)).replace(/(?<=^|\s)<(https?:\/\/[^\s<>]+)>/g, '$1');
}

/** Lines keep their numbers. A comment in quotes or in a block of text is a value. */
export function withoutComments(source: string): string {
  const found = /^[ \t]*(```|""")[^\n`]*\n[\s\S]*?^[ \t]*\1|"[^"\n]*"|`[^`\n]*`|<!--[\s\S]*?(?:-->|$(?![\s\S]))/gm;
  return source.replace(found, (text) =>
    text.startsWith('<!--') && text.endsWith('-->') ? text.replace(/[^\n]/g, '') : text,
  );
}

/** Gherkin's doc strings, as the fences that Markdown knows. */
export function withPlainFences(source: string): string {
  return source.replace(/^([ \t]*)"""(?=\w*[ \t]*$)/gm, '$1~~~');
}
