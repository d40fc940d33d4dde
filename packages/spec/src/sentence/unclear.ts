import type { Token } from './tokens.ts';

/** A sentence, or a part of one, cannot be read. The message says why, and what to write. */
export class Unclear extends Error {
  constructor(
    message: string,
    /** The clause at fault, where that is known. */
    readonly clause: Token[] = [],
  ) {
    super(message);
  }
}

export function unlessUnclear<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unclear) return undefined;
    throw error;
  }
}
