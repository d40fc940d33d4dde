// The secrets of one run, gathered as its settings and plans are read.
import { fillIn, mapTexts, type Step, secretNameOf, standingVariablesIn } from '@visual-uat/contracts';

/** What is wrong with a run's settings. It never holds a secret's value. */
export class SuiteError extends Error {}

/** Where `{{env.NAME}}` gets its value: the CLI's environment, or a request's `secrets`. */
export interface SecretSource {
  values: Record<string, string | undefined>;
  /** Completes "NAME is missing or empty", and says what to do. */
  advice: string;
}

const MOST_LISTED = 20;

export class SuiteSecrets {
  /** The values of the `{{env.NAME}}` in use. */
  readonly named: Record<string, string> = {};
  /** Parts of the settings. Their names hold a dash, which those of `named` cannot. */
  readonly kept: Record<string, string> = {};
  private readonly missing = new Map<string, string>();

  constructor(private readonly source: SecretSource) {}

  /** Without `place`, the run can do without it. */
  need(variable: string, place?: string): string | undefined {
    const name = secretNameOf(variable);
    if (!name) return undefined;
    const value = Object.hasOwn(this.source.values, name) ? this.source.values[name] : undefined;
    if (value?.trim()) this.named[name] = value;
    else if (place && !this.missing.has(name)) this.missing.set(name, place);
    return value;
  }

  needForSteps(steps: Step[], path?: string): void {
    for (const { variables, line } of steps)
      for (const variable of variables) this.need(variable, path && `${path}:${line}`);
  }

  needFor(settings: unknown, place?: string): void {
    for (const variable of standingVariablesIn(settings)) this.need(variable, place);
  }

  filled<Value>(value: Value, place: string, encode = (secret: string): string => secret): Value {
    return mapTexts(value, (text) =>
      fillIn(text, (variable) => {
        const secret = this.need(variable, place);
        return secret && encode(secret);
      }),
    );
  }

  /** Gives the name by which it travels. */
  keep(name: string, value: unknown): string {
    this.kept[name] = JSON.stringify(value);
    return name;
  }

  refuseMissing(): void {
    const lines = [...this.missing].map(
      ([name, place]) => `${place} needs {{env.${name}}}, and ${name} is missing or empty.`,
    );
    if (lines.length > 0) throw new SuiteError([...lines.slice(0, MOST_LISTED), this.source.advice].join('\n'));
  }
}
