// Which part of the page a checkpoint's image shows, and which parts of that are ignored.
import { type Box, type Checkpoint, formatElement } from '@visual-uat/contracts';
import type { DriverPage } from '../driver/browser-driver.ts';
import { findElements, only } from './lookup.ts';
import { type PlacedFrame, placedFrames } from './placed-frames.ts';
import { NotYet } from './waiting.ts';

export async function wholePage(page: DriverPage): Promise<Box> {
  return { x: 0, y: 0, ...(await page.top().call('pageSize')) };
}

export async function clipOf(page: DriverPage, { element, viewport }: Checkpoint): Promise<Box> {
  if (viewport) return page.top().call('windowBox');
  if (!element) return wholePage(page);
  const { frame, id } = only(await findElements(page, element, 'any'), element);
  await frame.call('bringIntoPanes', id);
  const whole = await wholePage(page);
  const box = await frame.call('boxOfElement', id);
  const home = (await placedFrames(page, whole)).find((placed) => placed.frame.isSame(frame));
  const clip = box && home && overlap(home.place(box), whole);
  if (!clip) throw new NotYet(`${formatElement(element)} takes up no part of the page that a checkpoint shows.`);
  return clip;
}

/** In the image. `areas` are in the page. */
export async function ignoredIn(frames: PlacedFrame[], clip: Box, areas: Box[]): Promise<Box[]> {
  const elements = await Promise.all(
    frames.map(async ({ frame, place }) => (await frame.call('ignoredBoxes')).map((box) => place(box))),
  );
  return [...areas.map((area) => ({ ...area, x: area.x - clip.x, y: area.y - clip.y })), ...elements.flat()].flatMap(
    (box) => overlap(box, { ...clip, x: 0, y: 0 }) ?? [],
  );
}

function overlap(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
