import type { JobStorage } from '@visual-uat/artifacts';
import { type Capture, FailureKind, LIMITS } from '@visual-uat/contracts';
import type { Redact } from '@visual-uat/redaction';
import { defectsOf } from '../breakage/defects.ts';
import type { DriverPage } from '../driver/browser-driver.ts';
import type { Place } from './addresses.ts';
import { placedFrames } from './placed-frames.ts';
import { snapshotOf } from './snapshot.ts';
import { StepFailure, withoutQuery } from './step-failure.ts';
import { Deadline, settle } from './waiting.ts';

/** A page that is still moving after this long never stops. */
const RESTLESS_MS = 3000;

const MOST_LISTED_REQUESTS = 100;

export interface CaptureOptions {
  storage: JobStorage;
  redact: Redact;
  place: Place;
  ignore: string[];
  settleMs: number;
}

export async function capturePage(page: DriverPage, options: CaptureOptions): Promise<Omit<Capture, 'withheldCode'>> {
  const { storage, redact, ignore, settleMs } = options;
  await page.top().call('loadLazyContent');
  await settle(page, settleMs);
  const { image, snapshot, defects } = await whileFrozen(page, ignore, async (freeze) => {
    const image = await steadyScreenshot(page, freeze);
    const clip = { x: 0, y: 0, ...(await page.top().call('pageSize')) };
    const frames = await placedFrames(page, clip);
    const scene = { frames, activity: page.activity(), place: options.place, clip, ignored: [] };
    return { image, snapshot: await snapshotOf(frames), defects: await defectsOf(scene) };
  });
  const { errors, failedRequests } = page.activity();
  const json = JSON.stringify(snapshot, (_key, value) => (typeof value === 'string' ? redact(value) : value));
  return {
    image: await storage.save(image, 'png'),
    snapshot: await storage.save(Buffer.from(json), 'json'),
    defects,
    ignored: [],
    later: false,
    pageErrors: [...errors],
    failedRequests: failedRequests
      .slice(0, MOST_LISTED_REQUESTS)
      .map(({ url, reason }) => `${withoutQuery(url)} ${reason}`),
  };
}

async function whileFrozen<Result>(
  page: DriverPage,
  ignore: string[],
  work: (freeze: () => Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  const frames = await page.frames();
  try {
    return await work(() => Promise.all(frames.map((frame) => frame.call('freeze', ignore))));
  } finally {
    await Promise.allSettled(frames.map((frame) => frame.call('thaw')));
  }
}

/** Shoots until two shots agree, which outlasts animations that scripts drive or that follow one another. */
async function steadyScreenshot(page: DriverPage, freeze: () => Promise<unknown>): Promise<Buffer> {
  let previous: Buffer | undefined;
  const deadline = new Deadline(RESTLESS_MS);
  for (;;) {
    await freeze();
    const image = await screenshot(page);
    if (previous?.equals(image) || deadline.remainingMs === 0) return image;
    previous = image;
  }
}

export async function screenshot(page: DriverPage): Promise<Buffer> {
  const { width, height } = await page.top().call('pageSize');
  if (width * height > LIMITS.imagePixels) {
    throw new StepFailure(
      `The page is ${width}×${height} pixels, past the limit of ${LIMITS.imagePixels / 1e6} megapixels.`,
      FailureKind.STEP,
    );
  }
  return page.screenshot({ width, height });
}
