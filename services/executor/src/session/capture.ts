import type { ArtifactStorage } from '@visual-uat/artifacts';
import { type Capture, FailureKind, LIMITS } from '@visual-uat/contracts';
import type { DriverPage } from '../driver/browser-driver.ts';
import { StepFailure, withoutQuery } from './step-failure.ts';
import { settle } from './waiting.ts';

const MOST_SHOTS = 4;

export interface CaptureOptions {
  storage: ArtifactStorage;
  ignore: string[];
  timeoutMs: number;
  settleMs: number;
}

export async function capturePage(
  page: DriverPage,
  { storage, ignore, timeoutMs, settleMs }: CaptureOptions,
): Promise<Capture> {
  const top = page.top();
  await top.call('loadLazyContent');
  await settle(page, settleMs);
  await top.call('setMask', ignore);
  const image = await steadyScreenshot(page, timeoutMs);
  const snapshot = await top.call('takeSnapshot');
  await top.call('setMask', []);

  const { errors, failedRequests } = page.activity();
  return {
    image: await storage.save(image, 'png'),
    snapshot: await storage.save(Buffer.from(JSON.stringify(snapshot)), 'json'),
    pageErrors: [...errors],
    failedRequests: failedRequests.map(({ url, reason }) => `${withoutQuery(url)} ${reason}`),
  };
}

/** Shoots until two shots agree, which outlasts animations that scripts drive. */
async function steadyScreenshot(page: DriverPage, timeoutMs: number): Promise<Buffer> {
  let previous = await screenshot(page, timeoutMs);
  for (let shots = 1; shots < MOST_SHOTS; shots += 1) {
    const next = await screenshot(page, timeoutMs);
    if (next.equals(previous)) break;
    previous = next;
  }
  return previous;
}

export async function screenshot(page: DriverPage, timeoutMs: number): Promise<Buffer> {
  const { width, height } = await page.top().call('pageSize');
  if (width * height > LIMITS.imagePixels) {
    throw new StepFailure(
      `The page is ${width}×${height} pixels, past the limit of ${LIMITS.imagePixels / 1e6} megapixels.`,
      FailureKind.STEP,
    );
  }
  return page.screenshot(timeoutMs);
}
