// What one run of a test's steps carries from step to step: its variables and its mocks.
import { randomBytes } from 'node:crypto';
import {
  formatElement,
  formatMock,
  type Mock,
  type Remember,
  required,
  Step,
  standingVariablesIn,
} from '@visual-uat/contracts';
import type { Redact } from '@visual-uat/redaction';
import type { DriverPage } from '../driver/browser-driver.ts';
import { RANDOM_LETTERS, uniqueOf, withoutUnique } from '../in-page/still/unique-tokens.ts';
import type { Place } from '../session/addresses.ts';
import { findContent, only } from '../session/lookup.ts';
import type { NamedFiles } from '../session/named-files.ts';
import { NotYet } from '../session/waiting.ts';
import type { JobSecrets } from './job-secrets.ts';
import { describeRequests, type MockSource, Mocks } from './mocks.ts';
import { Variables } from './variables.ts';

export interface StateOptions extends NamedFiles {
  place: Place;
  redact: Redact;
  secrets?: JobSecrets;
}

export class SideState {
  readonly unique = uniqueOf(randomBytes(RANDOM_LETTERS));
  readonly variables: Variables;
  readonly mocks: Mocks;

  constructor(
    private readonly page: DriverPage,
    private readonly options: StateOptions,
  ) {
    this.variables = new Variables(this.unique, options.secrets?.values ?? {});
    this.mocks = new Mocks(page.state, options);
  }

  /** One look. An empty value is not kept, since every text would be found to contain it. */
  async remember({ element, name }: Remember): Promise<void> {
    const query = required(element, 'the element of a step');
    const { readings, isSecret } = only(await findContent(this.page, query), query);
    const [value = ''] = readings;
    if (value.trim() === '') throw new NotYet(`${formatElement(query)} is empty, so there is nothing to remember.`);
    if (isSecret) this.options.secrets?.add([value]);
    this.variables.remember(name, value);
  }

  async mock(written: Mock, source: MockSource): Promise<void> {
    const variables = typeof source === 'string' ? standingVariablesIn(written) : source.variables;
    const { instruction } = this.variables.fill(
      Step.create({ variables, text: formatMock(written), instruction: { $case: 'mock', value: written } }),
    );
    if (instruction?.$case === 'mock') await this.mocks.add(instruction.value, written, source);
  }

  /** The first Mock step that answered nothing, and why that matters. */
  unusedMockStep(): { step: Step; reason: string } | undefined {
    const [step] = this.mocks.unused.flatMap(({ source }) => (typeof source === 'string' ? [] : source));
    const asked = describeRequests(this.page.activity().requests, this.options.place);
    return step && { step, reason: `No request used the mock of line ${step.line}. ${asked}` };
  }

  /** What a look at the page has to hide by now: servers renew their cookies as a test goes on. */
  async masks(): Promise<{ unique: string; cover: Redact | undefined; redact: Redact }> {
    const {
      unique,
      options: { secrets, redact },
    } = this;
    if (secrets?.isInUse) secrets.addSession({ cookies: await this.page.state.cookies(), origins: [] });
    return { unique, cover: secrets?.cover, redact: (text) => redact(withoutUnique(text, unique)) };
  }
}
