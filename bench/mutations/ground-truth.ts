// What a page looks like to plain Playwright, with none of the product's code.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium } from 'playwright-core';
import which from 'which';
import type { Sighting } from './in-page.ts';

export const VIEWPORT = { width: 1280, height: 720 };

const PAUSE_MS = 200;
const MOST_SHOTS = 30;
const MOST_LOADS = 6;

export function launchBrowser(): Promise<Browser> {
  const installed = ['chromium-headless-shell', 'chromium'].flatMap(
    (name) => which.sync(name, { nothrow: true }) ?? [],
  );
  return chromium.launch({
    executablePath: process.env.PLAYWRIGHT_EXECUTABLE_PATH ?? installed[0],
    // No other host, as with --block-external; and the same pixels however a tile came to be painted.
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server', '--disable-partial-raster'],
  });
}

export interface Look {
  image: Buffer;
  elements: Sighting[];
  elementCount: number;
}

/** Playwright's own screenshots vary now and then, so an image counts when two loads gave it, or when it is `known`. */
export async function look(browser: Browser, url: string, known?: Buffer): Promise<Look> {
  const seen = known ? [known] : [];
  for (let loads = 0; loads < MOST_LOADS; loads += 1) {
    const once = await lookOnce(browser, url);
    if (seen.some((image) => image.equals(once.image))) return once;
    seen.push(once.image);
  }
  throw new Error(`${url} differs on every load, so it gives no ground truth`);
}

/** The whole page once its charts have come to rest, and its visible elements. */
async function lookOnce(browser: Browser, url: string): Promise<Look> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    await page.goto(url);
    await page.waitForFunction(() => !mutationBench.isWaiting);
    let previous: Buffer | undefined;
    for (let shots = 0; shots < MOST_SHOTS; shots += 1) {
      const image = await page.screenshot({ fullPage: true, animations: 'disabled' });
      if (previous?.equals(image)) {
        const elements = await page.evaluate(() => mutationBench.survey());
        return { image, elements, elementCount: await page.evaluate(() => mutationBench.countElements()) };
      }
      previous = image;
      await sleep(PAUSE_MS);
    }
    throw new Error(`${url} does not come to rest`);
  } finally {
    await page.close();
  }
}
