import type { Step } from '@visual-uat/contracts';
import type { DriverPage } from '../driver/browser-driver.ts';

/** What a test has seen so far, for the steps that depend on it. It lives as long as the session. */
export class Recollection {
  /** Before each action. `upcoming` starts with that action. */
  async observe(_page: DriverPage, _upcoming: Step[]): Promise<void> {}
}
