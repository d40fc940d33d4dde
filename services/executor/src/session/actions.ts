import { ElementQuery, required, type Step } from '@visual-uat/contracts';
import { type DriverPage, type ElementAction, NotActionable } from '../driver/browser-driver.ts';
import type { Candidate } from '../in-page/api.ts';
import type { Purpose } from '../in-page/find.ts';
import { normalise } from '../in-page/text-match.ts';
import type { Locator } from './locator.ts';
import { describeElement, findElements, type InFrame, only } from './lookup.ts';
import type { Pacer } from './pacer.ts';
import type { Recollection } from './recollection.ts';
import { quote, StepFailure } from './step-failure.ts';
import { type Deadline, eventually, NotYet, unlessChanged } from './waiting.ts';

type Element = InFrame<Candidate>;

/** Past this, or with a line break or tab that would act as a key, a value is put in at once. */
const LONGEST_TYPED = 200;
/** An element that turns up at the last moment still gets the time that a click takes. */
const SHORTEST_ACTION_MS = 1000;

/** What one step can do to the page. */
export class Actions {
  constructor(
    private readonly page: DriverPage,
    private readonly pacer: Pacer,
    private readonly locator: Locator,
    private readonly step: Step,
    private readonly deadline: Deadline,
    readonly recollection: Recollection,
  ) {}

  perform(): Promise<void> {
    const { $case, value } = required(this.step.instruction, 'the instruction of a step');
    switch ($case) {
      case 'click':
      case 'hover':
        return this.point(value.element, $case);
      case 'type':
        return this.type(value.element, value.value);
      case 'select':
        return this.select(value.element, value.option);
      case 'setChecked':
        return this.setChecked(value.element, value.checked);
      case 'press':
        return this.press(value.element, value.key);
      default:
        throw new Error(`${$case} is no action on an element`);
    }
  }

  point(query: ElementQuery | undefined, kind: 'click' | 'hover'): Promise<void> {
    return this.using(query, 'any', (element) => this.pointAt(element, kind));
  }

  type(query: ElementQuery | undefined, text: string): Promise<void> {
    return this.using(query, 'typeable', async (element) => {
      await this.focus(element);
      // Some widgets listen for keys and miss a value that is put in at once.
      const byKeys =
        text.length <= LONGEST_TYPED && !/[\n\t]/.test(text) && (await element.frame.call('takesKeys', element.id));
      await this.act(element, { kind: byKeys ? 'type' : 'fill', text });
    });
  }

  async select(query: ElementQuery | undefined, option: string): Promise<void> {
    const isNative = await this.using(query, 'selectable', async (element) => {
      const options = await element.frame.call('optionsOf', element.id);
      if (!options) return this.pointAt(element, 'click').then(() => false);
      const index = options.indexOf(normalise(option));
      if (index === -1)
        throw new NotYet(
          `${describeElement(element.fingerprint)} has no option ${quote(option)}. It has ${quote(options.join(', '))}.`,
        );
      await this.act(element, { kind: 'select', indexes: [index] });
      return true;
    });
    if (isNative) return;
    const item = ElementQuery.create({ name: option, kind: 'option' });
    await eventually(this.deadline, async () =>
      this.pointAt(only(await findElements(this.page, item, 'any'), item), 'click'),
    );
  }

  async setChecked(query: ElementQuery | undefined, checked: boolean): Promise<void> {
    const box = await this.using(query, 'checkable', async (element) => {
      if ((await element.frame.call('isChecked', element.id)) !== checked) await this.pointAt(element, 'click');
      return element;
    });
    await eventually(this.deadline, async () => {
      // A box that went away with the click, with its row or its page, has no state to look at.
      const state = await unlessChanged(box.frame.call('isChecked', box.id));
      if (state === !checked)
        throw new NotYet(`${describeElement(box.fingerprint)} stayed ${state ? 'checked' : 'unchecked'}.`);
    });
  }

  press(query: ElementQuery | undefined, key: string): Promise<void> {
    if (!query) return this.page.press(key);
    return this.using(query, 'any', async (element) => {
      await this.focus(element);
      await this.page.press(key);
    });
  }

  private async focus({ frame, id, fingerprint }: Element): Promise<void> {
    if (await frame.call('focus', id)) return;
    throw new NotYet(`${describeElement(fingerprint)} does not take the focus. Is it disabled, or behind a dialog?`);
  }

  private using<Result>(
    query: ElementQuery | undefined,
    purpose: Purpose,
    use: (element: Element) => Promise<Result>,
  ): Promise<Result> {
    const wanted = required(query, 'the element of a step');
    return eventually(this.deadline, async () =>
      use(await this.locator.locate(this.step, wanted, purpose, this.deadline)),
    );
  }

  private async pointAt(element: Element, kind: 'click' | 'hover'): Promise<void> {
    await this.act({ ...element, id: await element.frame.call('handleOf', element.id) }, { kind });
  }

  private async act({ frame, id, fingerprint }: Element, action: ElementAction): Promise<void> {
    try {
      await frame.call('beforeAction', action.kind === 'hover');
      const acting = frame.act(id, action, Math.max(this.deadline.remainingMs, SHORTEST_ACTION_MS));
      await this.pacer.whileActing(acting, () => frame.call('stateOfAction', id));
    } catch (error) {
      throw error instanceof NotActionable
        ? new StepFailure(`Cannot use ${describeElement(fingerprint)}: ${error.message}.`)
        : error;
    }
  }
}
