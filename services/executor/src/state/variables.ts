// Fills in the {{names}} of a step, just before it is carried out.
import { FailureKind, fillIn, mapTexts, type Step, secretNameOf, TextMatch, UNIQUE } from '@visual-uat/contracts';
import { StepFailure } from '../session/step-failure.ts';
import type { Secrets } from '../target-access.ts';

type Instruction = NonNullable<Step['instruction']>;

const written = new WeakMap<Step, Step>();

/** By the step as it is written, which both sides share, whatever each has filled in. */
export class ByStep<Value> extends Map<Step, Value> {
  override get(step: Step): Value | undefined {
    return super.get(written.get(step) ?? step);
  }

  override set(step: Step, value: Value): this {
    return super.set(written.get(step) ?? step, value);
  }
}

const plain = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();

export class Variables {
  private readonly remembered = new Map<string, string>();
  private readonly filled = new Map<Step, Step>();

  constructor(
    private readonly unique: string,
    private readonly secrets: Secrets,
  ) {}

  remember(name: string, value: string): void {
    this.remembered.set(plain(name), value);
    for (const step of this.filled.keys())
      if (step.variables.some((other) => plain(other) === plain(name))) this.filled.delete(step);
  }

  /** Throws StepFailure when a name has no value. */
  fill(step: Step): Step {
    const unknown = step.variables?.find((name) => this.valueFor(name) === undefined);
    if (unknown !== undefined) throw new StepFailure(`{{${unknown}}} has no value.`, FailureKind.STEP);
    return this.fillKnown(step);
  }

  /** For a step that is yet to come. The same object is given for as long as its values stay. */
  fillKnown(step: Step): Step {
    const { instruction, variables } = step;
    if (!instruction || !variables?.length) return step;
    const known = this.filled.get(step);
    if (known) return known;
    const names = new Set(variables.map(plain));
    const rewrite = (text: string, key: string): string =>
      fillIn(text, (name, at) => {
        const value = names.has(plain(name)) ? this.valueFor(name) : undefined;
        return value && asText(value, { instruction, key, before: text.slice(0, at) });
      });
    const filled = { ...step, variables: [], instruction: mapTexts(instruction, rewrite) };
    this.filled.set(step, filled);
    // An element that is named by data is that record or none: base's own, in a shared database, must not heal it.
    if (nameOf(filled.instruction) === nameOf(instruction)) written.set(filled, step);
    return filled;
  }

  private valueFor(name: string): string | undefined {
    const secret = secretNameOf(name);
    if (secret) return Object.hasOwn(this.secrets, secret) ? this.secrets[secret] : undefined;
    return plain(name) === UNIQUE ? this.unique : this.remembered.get(plain(name));
  }
}

function nameOf({ value }: Instruction): string | undefined {
  return 'element' in value && value.element ? `${value.element.name} ${value.element.selector}` : undefined;
}

interface Place {
  instruction: Instruction;
  key: string;
  before: string;
}

/** A value adds nothing to the syntax of what it is put into. One that opens an address is that address, such as a link. */
function asText(value: string, { instruction, key, before }: Place): string {
  if (key === 'selector') return inSelector(value, before);
  if (instruction.$case === 'mock' && key === 'body' && /^\s*[{["]/.test(before))
    return JSON.stringify(value).slice(1, -1);
  const isPart = instruction.$case === 'expectUrl' && instruction.value.match !== TextMatch.EQUALS;
  const isAddress = key === 'address' || (instruction.$case === 'expectUrl' && key === 'expected');
  return isAddress && (before !== '' || isPart)
    ? encodeURIComponent(Buffer.from(value).toString()).replaceAll('*', '%2A')
    : value;
}

/** These escapes hold in a string and in a name alike. A name cannot begin with a plain digit. */
function inSelector(value: string, before: string): string {
  const special = /[#.=]$/.test(before) ? /^\d|\W/gu : /\W/gu;
  return value.replace(special, (mark) => `\\${mark.codePointAt(0)?.toString(16)} `);
}
