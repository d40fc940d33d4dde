// The executor's own type is not used here: an installed copy's types can name no workspace package.
import type { Page } from 'playwright-core';

/** What a custom step is called with. It fails by throwing. */
export interface StepContext {
  page: Page;
  /** By the {{names}} in the step's pattern. */
  args: Record<string, string>;
  /** Of the side that the test is on. It ends in a slash. */
  baseUrl: string;
  side: 'base' | 'current';
}
