const QUOTED = /``.*?``|`[^`]*`|["“„](?:\\"|[^"“”])*["”“]|«[^«»]*»|(?<![\p{L}\p{N}])['‘][^'‘’]*['’](?![\p{L}\p{N}])/gu;

/** The same length, with all that is in quotes hidden from a search for separators. */
export function maskQuoted(text: string): string {
  return text.replace(QUOTED, (quoted) => '"'.repeat(quoted.length));
}

export function hasQuoted(text: string): boolean {
  return maskQuoted(text).includes('""');
}

export function isQuoted(text: string): boolean {
  return text.match(QUOTED)?.[0] === text;
}

export function unquote(text: string): string {
  const plain = text.trim().replace(/^\*\*(.+)\*\*$/, '$1');
  if (!isQuoted(plain)) return plain;
  const marks = plain.startsWith('``') && plain.length > 4 ? 2 : 1;
  return plain.slice(marks, -marks);
}

/** `separator` has the g flag. */
export function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { index, 0: found } of maskQuoted(text).matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim());
}
