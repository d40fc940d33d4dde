import type { DriverPage } from '../driver/browser-driver.ts';
import { unlessChanged } from './waiting.ts';

export interface Parking {
  /** The pointer stayed, because it holds open what a Hover step opened. */
  keepsHover: boolean;
  undo(): Promise<void>;
}

/** Takes the pointer that a click has left behind off the page. */
export async function parkPointer(page: DriverPage): Promise<Parking> {
  const answers = await Promise.all(
    (await page.frames()).map(async (frame) => ({ frame, pointer: await frame.call('findPointer') })),
  );
  const { frame, pointer } = answers.find((answer) => answer.pointer) ?? {};
  if (pointer?.isInHoverMenu) return { keepsHover: true, undo: async () => undefined };
  // What a click has opened may close when its scripts hear the pointer leave.
  if (pointer?.hasOpenedNearby) await frame?.call('hidePointer', true);
  await page.parkPointer();
  const undo = async (): Promise<void> => {
    if (!frame || !pointer) return;
    await unlessChanged(frame.movePointer(pointer.point).then(() => frame.call('hidePointer', false)));
  };
  return { keepsHover: false, undo };
}
