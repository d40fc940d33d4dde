export const EXIT = { ok: 0, notPassed: 1, usage: 2, setUp: 3 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Ends a command with a message for its user, and no stack trace. */
export class CommandError extends Error {
  constructor(
    readonly exitCode: ExitCode,
    ...lines: string[]
  ) {
    super(lines.filter(Boolean).join('\n'));
  }
}
