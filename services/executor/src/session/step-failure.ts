import { FailureKind } from '@visual-uat/contracts';

/** A step did not hold, or could not be carried out. */
export class StepFailure extends Error {
  constructor(
    message: string,
    readonly kind: FailureKind = FailureKind.APP,
  ) {
    super(message);
  }
}

/** A timeout, a lost connection or a crash. It says nothing about the app, and another attempt may get through. */
export class TransientFailure extends StepFailure {
  constructor(message: string) {
    super(message, FailureKind.ENVIRONMENT);
  }
}

const LONGEST_QUOTE = 160;

/** A page's text for a message: on one line, and not too long. */
export function quote(text: string): string {
  const letters = [...text];
  return JSON.stringify(letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join('')}…` : text);
}

/** A query may hold a token. */
export function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, '');
}
