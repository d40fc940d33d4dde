// Takes a run's secrets out of a text. Pure.

export type Redact = (text: string) => string;

/** A shorter value, such as `en-US` in a header, would be found in text that has nothing to do with it. */
const SHORTEST_SECRET = 6;
const REDACTED = '[redacted]';
const AFTER_CUT = [undefined, '…', '"'];

const isLongEnough = (text: string): boolean => text.length >= SHORTEST_SECRET;

export function redactorOf(secrets: string[]): Redact {
  const forms = [...new Set(secrets.filter(isLongEnough).flatMap(formsOf))]
    .filter(isLongEnough)
    .sort((a, b) => b.length - a.length);
  const withoutWhole = (text: string): string => forms.reduce((rest, form) => rest.replaceAll(form, REDACTED), text);
  return (text) => forms.reduce(withoutCutStart, withoutWhole(text));
}

/** As a page lays it out, as a message quotes it, and as a link or a form puts it into an address. */
function formsOf(secret: string): string[] {
  const lines = secret.split('\n').map((line) => line.trim());
  return [secret, secret.trim().replace(/\s+/g, ' '), ...lines].flatMap((text) => [
    text,
    JSON.stringify(text).slice(1, -1),
    encodeURIComponent(Buffer.from(text).toString()),
    new URLSearchParams({ '': text }).toString().slice(1),
    text.replaceAll(' ', '+'),
  ]);
}

/** A page's text is cut to length before it gets here, and the cut may fall inside a secret. */
function withoutCutStart(text: string, secret: string): string {
  const opening = secret.slice(0, SHORTEST_SECRET);
  const parts: string[] = [];
  let done = 0;
  for (let start = text.indexOf(opening); start !== -1; start = text.indexOf(opening, Math.max(done, start + 1))) {
    let end = start + opening.length;
    while (end < text.length && text[end] === secret[end - start]) end += 1;
    if (!AFTER_CUT.includes(text[end])) continue;
    parts.push(text.slice(done, start), REDACTED);
    done = end;
  }
  return parts.join('') + text.slice(done);
}
