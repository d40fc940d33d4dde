import type { ExpectNewTab, SwitchTab } from '@visual-uat/contracts';
import type { DriverPage, Tab } from '../../driver/browser-driver.ts';
import { containsText } from '../../in-page/text-match.ts';
import { quote, StepFailure, withoutQuery } from '../step-failure.ts';
import { NotYet } from '../waiting.ts';
import type { Happenings } from './happenings.ts';

/** Moves between tabs. Each method takes one look, and throws NotYet when the tab is not there. */
export class Tabs {
  /** Those that the test has left, the latest last. */
  private readonly left: number[] = [];

  constructor(
    private readonly page: DriverPage,
    private readonly happenings: Happenings,
  ) {}

  async switchTo({ name, ordinal }: SwitchTab): Promise<void> {
    const open = this.open();
    if (name) return this.switchToNamed(open, name);
    const newest = open.findLast(({ number }) => number > 1);
    const before = open.find(({ number }) => number === this.previous()) ?? open[0];
    const tab = ordinal === -1 ? newest : ordinal === 0 ? before : open[ordinal - 1];
    if (!tab) throw new NotYet(open.length === 1 ? 'No other tab is open.' : `Only ${open.length} tabs are open.`);
    await this.enter(tab.number);
  }

  async close(): Promise<void> {
    const { tab } = this.page.activity();
    const back = this.previous() ?? this.open().find(({ number }) => number !== tab)?.number;
    if (back === undefined) throw new StepFailure('This is the only tab, so the test would have none to go on in.');
    // "Close the new tab", by a test that never went there.
    const unseen = this.happenings.newTabs.findLast((number) => number > tab);
    if (unseen) return this.page.closeTab(unseen);
    await this.page.switchTo(back);
    await this.page.closeTab(tab);
  }

  async expectNew({ negated }: ExpectNewTab): Promise<void> {
    const opened = this.happenings.newTabs.at(-1);
    if ((opened === undefined) !== negated) throw new NotYet(`${negated ? 'A' : 'No'} new tab has opened.`);
    if (opened) await this.enter(opened);
  }

  private async switchToNamed(open: Tab[], name: string): Promise<void> {
    const start = this.page.activity().tab;
    const titles: string[] = [];
    for (const { number, url } of open.toReversed()) {
      await this.page.switchTo(number);
      const title = await this.page
        .top()
        .call('title')
        .finally(() => this.page.switchTo(start));
      if (containsText(title, name) || containsText(new URL(url).pathname, name)) return this.enter(number);
      titles.push(quote(title || withoutQuery(url)));
    }
    throw new NotYet(`No tab is called ${quote(name)}. Open are ${titles.join(', ')}.`);
  }

  private async enter(number: number): Promise<void> {
    const { tab } = this.page.activity();
    await this.page.switchTo(number);
    if (tab !== number) this.left.push(tab);
  }

  private open(): Tab[] {
    return this.page.tabs().filter(({ isOpen }) => isOpen);
  }

  private previous(): number | undefined {
    const { tab } = this.page.activity();
    return this.left.findLast((number) => number !== tab && this.open().some((each) => each.number === number));
  }
}
