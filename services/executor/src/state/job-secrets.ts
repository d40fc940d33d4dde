// All that must not show in what a job stores. It grows as the job logs in.
import { unescape as decode } from 'node:querystring';
import {
  type Credentials,
  type ExecuteJob,
  type ResetRequest,
  type StorageState,
  secretNameOf,
  standingVariablesIn,
} from '@visual-uat/contracts';
import { type Redact, redactorOf, shortRedactorOf, wholeRedactorOf } from '@visual-uat/redaction';
import { type Secrets, secretTexts, textsOfAccess } from '../target-access.ts';

const SESSION_NAME = /token|auth|sess|jwt|secret|csrf|xsrf|(?<![a-z])sid|sid$/i;
/** A shorter value of a cookie or of storage is a setting, such as `Bearer` or `default`, and no credential. */
const SHORTEST_SESSION = 8;

export class JobSecrets {
  private readonly texts = new Set<string>();
  /** By value. A secret that a step names is covered with its name, so that one shown in another's place is still a change. */
  private readonly marks = new Map<string, string>();
  private made: { redact: Redact; cover: Redact } | undefined;

  constructor(
    private readonly job: ExecuteJob,
    readonly values: Secrets,
  ) {
    const targets = [job.base, job.current].flatMap((target) => target ?? []);
    const logins = targets.flatMap((target) => target.logins ?? []);
    this.add(secretTexts(targets, values));
    for (const { credentialsSecret } of logins) {
      const { basic, headers, cookies = [], storageState } = this.read<Credentials>(credentialsSecret) ?? {};
      this.add(textsOfAccess({ credentials: basic, headers }));
      this.addSession({ cookies: cookies.map((cookie) => ({ ...cookie, httpOnly: true })), origins: [] });
      if (storageState) this.addSession(storageState);
    }
    for (const { reset } of targets)
      this.add(textsOfAccess({ headers: this.read<ResetRequest>(reset?.requestSecret)?.headers }));

    const steps = [job.plan, job.basePlan, ...logins].flatMap((plan) => plan?.steps ?? []);
    const variables = [
      ...steps.flatMap((step) => step.variables),
      ...standingVariablesIn([job.plan?.needs, job.settings?.mocks]),
    ];
    for (const name of variables.flatMap((variable) => secretNameOf(variable) ?? [])) {
      if (values[name]) this.marks.set(values[name], `[${name}]`);
    }
  }

  get isInUse(): boolean {
    return this.job.hasSecrets || [this.job.base, this.job.current].some((target) => target?.logins?.length);
  }

  /** For what is stored. */
  readonly redact: Redact = (text) => this.redactors().redact(text);

  /** For what a screenshot shows. Undefined when there is nothing to hide. */
  get cover(): Redact | undefined {
    return this.texts.size > 0 ? this.redactors().cover : undefined;
  }

  /** A secret that holds JSON. Undefined for the empty name. */
  read<Value>(name: string | undefined): Value | undefined {
    if (!name) return undefined;
    const json = this.values[name];
    if (json === undefined) throw new Error(`The run has no secret named ${name}`);
    return JSON.parse(json);
  }

  add(texts: string[]): void {
    const { size } = this.texts;
    for (const text of texts) this.texts.add(text);
    if (this.texts.size > size) this.made = undefined;
  }

  addSession({ cookies, origins }: StorageState): void {
    const ofCookies = cookies
      .filter(({ name, httpOnly }) => httpOnly || SESSION_NAME.test(name))
      .flatMap(({ value }) => [value, decode(value)]);
    const stored = origins.flatMap(({ localStorage, sessionStorage = [] }) => [...localStorage, ...sessionStorage]);
    this.add([...ofCookies, ...stored.flatMap(tokensIn)].filter(({ length }) => length >= SHORTEST_SESSION));
  }

  private redactors(): { redact: Redact; cover: Redact } {
    if (this.made) return this.made;
    const [texts, named] = [[...this.texts], [...this.marks.keys()]];
    const inTurn =
      (first: Redact, second: Redact): Redact =>
      (text) =>
        second(first(text));
    this.made = {
      redact: inTurn(redactorOf(texts), shortRedactorOf(named)),
      cover: inTurn(wholeRedactorOf(texts, this.marks), shortRedactorOf(named, this.marks)),
    };
    return this.made;
  }
}

/** An entry of storage that is named like a token, or such properties of the JSON in it. */
function tokensIn({ name, value }: { name: string; value: string }): string[] {
  const properties = [...value.matchAll(/"([\w-]{1,50})\\*":\\*"([^"\\]+)/g)].map(([, key = '', text = '']) => ({
    name: key,
    value: text,
  }));
  return [{ name, value }, ...properties]
    .filter((entry) => SESSION_NAME.test(entry.name))
    .map((entry) => entry.value.replace(/^"|"$/g, ''));
}
