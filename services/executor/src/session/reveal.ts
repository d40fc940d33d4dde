// Brings out what a page keeps back until a visitor scrolls to it.
import type { Checkpoint } from '@visual-uat/contracts';
import type { DriverPage } from '../driver/browser-driver.ts';
import type { Pace } from '../in-page/time/pace.ts';
import type { Pacer } from './pacer.ts';
import { Deadline } from './waiting.ts';

/** What is revealed may hold more to reveal. An endless list gets this many of its pages. */
const MOST_ROUNDS = 4;
/** The end of one animation may start the next. */
const MOST_ANIMATION_ROUNDS = 5;
const LONGEST_TOUR_MS = 20_000;
/** For all the rounds together, on a page whose every frame is slow to draw. */
const LONGEST_REST_MS = 45_000;
/** How long a request may take while the page shows that it is waiting. */
const BUSY_PATIENCE_MS = 8000;

export interface Occasion {
  keepsHover: boolean;
  /** The same checkpoint has just been taken. */
  isRepeat: boolean;
}

/** Resolves when the page has shown all that it will. `endReveal` must follow in each frame. */
export async function bringToRest(
  page: DriverPage,
  pacer: Pacer,
  checkpoint: Checkpoint,
  occasion: Occasion,
): Promise<void> {
  const count = async (name: 'reveal' | 'finishAnimations'): Promise<number> =>
    (await pacer.inFrames((frame) => frame.call(name))).reduce((sum, some) => sum + some, 0);
  const whole = new Deadline(LONGEST_REST_MS);
  const rest = async (isRepeat = false): Promise<void> => {
    const settle = (pace: Pace): Promise<void> => pacer.settle(pace, whole.remainingMs);
    await settle({ kind: 'checkpoint', isRepeat });
    for (let round = 0; round < MOST_ANIMATION_ROUNDS && (await count('finishAnimations')) > 0; round += 1)
      await settle({ kind: 'checkpoint', isRepeat: false });
  };

  if (pacer.isLoading(BUSY_PATIENCE_MS) && (await page.top().call('looksBusy')))
    await pacer.untilAnswered(BUSY_PATIENCE_MS);
  await pacer.inFrames((frame) => frame.call('useLateFonts'));
  await rest(occasion.isRepeat);
  if (checkpoint.viewport) return;
  if (await tour(page, pacer, occasion)) await rest();
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    if ((await count('reveal')) === 0) return;
    await rest();
  }
  await pacer.inFrames((frame) => frame.call('giveUpOnUnseen'));
}

async function tour(page: DriverPage, pacer: Pacer, { keepsHover }: Occasion): Promise<boolean> {
  const top = page.top();
  if (!(await top.call('beginTour', keepsHover))) return false;
  const deadline = new Deadline(LONGEST_TOUR_MS);
  try {
    while (deadline.remainingMs > 0 && (await top.call('nextStop'))) await pacer.react(deadline);
  } finally {
    await top.call('endTour');
  }
  await pacer.react(new Deadline(LONGEST_TOUR_MS));
  return true;
}
