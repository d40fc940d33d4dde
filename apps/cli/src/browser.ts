import { type BrowserDriver, BrowserUnavailable, PlaywrightDriver } from '@visual-uat/executor';
import type { Cleanups } from './cleanups.ts';
import type { Environment } from './config/environment.ts';
import { CommandError, EXIT } from './exit.ts';

export async function startBrowser(
  environment: Environment,
  cleanups: Cleanups,
): Promise<{ driver: BrowserDriver; version: string }> {
  const driver = new PlaywrightDriver({
    executablePath: environment.PLAYWRIGHT_EXECUTABLE_PATH,
    headless: environment.PLAYWRIGHT_HEADLESS,
    slowMo: environment.PLAYWRIGHT_SLOW_MO,
  });
  cleanups.defer(() => driver.close());
  try {
    return { driver, version: await driver.start() };
  } catch (error) {
    throw error instanceof BrowserUnavailable ? new CommandError(EXIT.setUp, error.message) : error;
  }
}
