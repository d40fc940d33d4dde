import type { HostRule } from '@visual-uat/allowed-targets';
import type { JobStorage } from '@visual-uat/artifacts';
import { type Box, type Capture, type Checkpoint, FailureKind, LIMITS } from '@visual-uat/contracts';
import type { Redact } from '@visual-uat/redaction';
import { defectsOf } from '../breakage/defects.ts';
import type { DriverPage } from '../driver/browser-driver.ts';
import type { Place } from './addresses.ts';
import { clipOf, ignoredIn, wholePage } from './clip.ts';
import { placedFrames } from './placed-frames.ts';
import { snapshotOf } from './snapshot.ts';
import { StepFailure, withoutQuery } from './step-failure.ts';
import { settle } from './waiting.ts';

/** A page that has moved between each two of this many shots never stops. */
const MOST_SHOTS = 4;
const LATER_CAPTURES = 2;
const MOST_LISTED_REQUESTS = 100;

export interface CaptureOptions {
  storage: JobStorage;
  redact: Redact;
  place: Place;
  reach: HostRule[] | undefined;
  ignore: string[];
  ignoreAreas: Box[];
  settleMs: number;
}

type Taken = Omit<Capture, 'withheldCode'>;

export async function capturePage(page: DriverPage, checkpoint: Checkpoint, options: CaptureOptions): Promise<Taken[]> {
  await page.top().call('loadLazyContent');
  await settle(page, options.settleMs);
  const first = await look(page, checkpoint, options, MOST_SHOTS);
  const captures = [first.capture];
  while (!first.isSteady && captures.length <= LATER_CAPTURES)
    captures.push({ ...(await look(page, checkpoint, options, 1)).capture, later: true });
  return captures;
}

/** The DOM is read between two shots. When they agree, it is the DOM that they show. */
async function look(page: DriverPage, checkpoint: Checkpoint, options: CaptureOptions, mostShots: number) {
  const { storage, redact, place, reach } = options;
  const frames = await page.frames();
  try {
    let previous: Buffer | undefined;
    for (let shots = 1; ; shots += 1) {
      await Promise.all(frames.map((frame) => frame.call('freeze', options.ignore)));
      const clip = await clipOf(page, checkpoint);
      const placed = await placedFrames(page, clip);
      const ignored = await ignoredIn(placed, clip, options.ignoreAreas);
      previous ??= mostShots > 1 ? await screenshot(page, clip) : undefined;
      const snapshot = await snapshotOf(placed);
      const scene = { frames: placed, activity: page.activity(), place, reach, image: previous, clip, ignored };
      const defects = await defectsOf(scene);
      const image = await screenshot(page, clip);
      const isSteady = previous?.equals(image) ?? false;
      previous = image;
      if (!isSteady && shots < mostShots) continue;

      const { errors, failedRequests } = page.activity();
      const json = JSON.stringify(snapshot, (_key, value) => (typeof value === 'string' ? redact(value) : value));
      const capture: Taken = {
        image: await storage.save(image, 'png'),
        snapshot: await storage.save(Buffer.from(json), 'json'),
        defects,
        ignored,
        later: false,
        pageErrors: [...errors],
        failedRequests: failedRequests
          .slice(0, MOST_LISTED_REQUESTS)
          .map(({ url, reason }) => `${withoutQuery(url)} ${reason}`),
      };
      return { capture, isSteady };
    }
  } finally {
    await Promise.allSettled(frames.map((frame) => frame.call('thaw')));
  }
}

export async function screenshot(page: DriverPage, part?: Box): Promise<Buffer> {
  const clip = part ?? (await wholePage(page));
  if (clip.width * clip.height > LIMITS.imagePixels) {
    throw new StepFailure(
      `The page is ${clip.width}×${clip.height} pixels, past the limit of ${LIMITS.imagePixels / 1e6} megapixels.`,
      FailureKind.STEP,
    );
  }
  return page.screenshot(clip);
}
