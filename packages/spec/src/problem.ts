/** Why a spec cannot be planned. */
export interface Problem {
  line: number;
  /** What stands there. */
  text: string;
  reason: string;
}

export function formatProblem(specPath: string, { line, text, reason }: Problem): string {
  return [`${specPath}:${line}  ${text}`.trimEnd(), ...reason.split('\n')].join('\n  ');
}
