// Keeps a run's secrets out of what it stores, where a page prints them back. Pure.
import type { Capture, Execution, Failure } from '@visual-uat/contracts';

export type Redact = (text: string) => string;

/** A shorter value, such as `en-US` in a header, would be found in text that has nothing to do with it. */
const SHORTEST_SECRET = 6;
const REDACTED = '[redacted]';
const AFTER_CUT = [undefined, '…', '"'];

export function redactorOf(secrets: string[]): Redact {
  const forms = secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(Buffer.from(secret).toString()),
    ])
    .sort((a, b) => b.length - a.length);
  const withoutWhole = (text: string): string => forms.reduce((rest, form) => rest.replaceAll(form, REDACTED), text);
  return (text) => forms.reduce(withoutCutStart, withoutWhole(text));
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

export function redactExecution(execution: Execution, redact: Redact): Execution {
  const ofFailure = (failure: Failure | undefined): Failure | undefined =>
    failure && { ...failure, message: redact(failure.message) };
  const ofCapture = (capture: Capture): Capture => ({
    ...capture,
    pageErrors: capture.pageErrors.map(redact),
    failedRequests: capture.failedRequests.map(redact),
  });
  return {
    ...execution,
    checkpoints: execution.checkpoints.map(({ name, base, current }) => ({
      name,
      base: base.map(ofCapture),
      current: current.map(ofCapture),
    })),
    baseFailure: ofFailure(execution.baseFailure),
    currentFailure: ofFailure(execution.currentFailure),
    heals: execution.heals.map((heal) => ({ ...heal, from: redact(heal.from), to: redact(heal.to) })),
    blockedHosts: execution.blockedHosts.map(redact),
  };
}
