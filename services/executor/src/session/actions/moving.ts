// Scrolling and dragging.
import { type Drag, required, type Scroll } from '@visual-uat/contracts';
import type { DriverFrame } from '../../driver/browser-driver.ts';
import type { Point } from '../../in-page/pointer.ts';
import { SCROLL_DIRECTIONS } from '../../in-page/scrolling.ts';
import { describeElement, explainMissing, findElements, inEveryFrame, only } from '../lookup.ts';
import { NotYet } from '../waiting.ts';
import type { Hand } from './hand.ts';

/** Libraries begin a drag after a few pixels, and follow it move by move. */
const MOVES = 8;
const NUDGE_PX = 6;

export async function scroll(hand: Hand, { element, direction, pixels }: Scroll): Promise<void> {
  const way = SCROLL_DIRECTIONS.find((each) => each === direction);
  await hand.eventually(async () => {
    if (element) {
      const [first] = await findElements(hand.page, element, 'any');
      // A long list may hold only the rows that are in view.
      if (!first && !way) await scrollMainPane(hand, 'down', 0);
      const { frame, id } = first && !way ? first : await hand.locate(element, 'any');
      await (way
        ? frame.call('scrollPane', await frame.call('paneOf', id, way), way, pixels)
        : frame.call('scrollIntoView', id));
    } else await scrollMainPane(hand, required(way, 'the direction of a scroll'), pixels);
  });
  await hand.pacer.nextFrame();
}

async function scrollMainPane({ page }: Hand, way: (typeof SCROLL_DIRECTIONS)[number], pixels: number): Promise<void> {
  const panes = await inEveryFrame(page, async (frame) =>
    [await frame.call('mainPane', way)].filter((pane) => pane !== undefined),
  );
  const pane = panes[0]?.frame.isSame(page.top()) ? panes[0] : panes.sort((a, b) => b.area - a.area)[0];
  await pane?.frame.call('scrollPane', pane.id, way, pixels);
}

export async function drag(hand: Hand, { element, onto, side, right, down }: Drag): Promise<void> {
  const { page } = hand;
  const { source, target, start } = await hand.using(element, 'any', async (found) => {
    const targets = onto ? await findElements(page, onto, 'any') : [];
    if (onto && targets.length === 0) throw await explainMissing(page, onto, 'any');
    const grip = await found.frame.call('gripOf', found.id);
    await hand.act({ ...found, id: grip }, { kind: 'hover' });
    const point = await found.frame.call('pointOfGrip', grip);
    if (!point) throw new NotYet(`${describeElement(found.fingerprint)} has gone.`);
    return { source: found, target: onto && only(targets, onto), start: await inWindow(found.frame, point) };
  });
  const sourceId = target?.frame.isSame(source.frame) ? source.id : null;
  const zone = target && (await target.frame.call('zoneOf', target.id, sourceId, side !== ''));
  let at = start;
  const glideTo = async (end: Point, moves: number): Promise<void> => {
    const from = at;
    for (let move = 1; move <= moves; move += 1) {
      at = { x: from.x + ((end.x - from.x) * move) / moves, y: from.y + ((end.y - from.y) * move) / moves };
      await page.top().movePointer(at);
      await hand.pacer.nextFrame();
    }
    await hand.pacer.advance(300);
  };
  await page.top().movePointer(start);
  await page.holdPointer(true);
  try {
    await glideTo({ x: start.x + NUDGE_PX, y: start.y + NUDGE_PX }, 2);
    // Where the target is, is asked once the drag has begun: a list makes room for what is dragged.
    const aim = target && zone !== undefined ? await target.frame.call('aimAt', zone, side) : undefined;
    if (target && !aim) throw new NotYet(`${describeElement(target.fingerprint)} went away during the drag.`);
    const end = target && aim ? await inWindow(target.frame, aim.point) : { x: start.x + right, y: start.y + down };
    await glideTo(end, MOVES);
    await glideTo(end, 1);
  } finally {
    await page.holdPointer(false);
  }
}

async function inWindow(frame: DriverFrame, { x, y }: Point): Promise<Point> {
  const corner = await frame.corner();
  return { x: corner.x + x, y: corner.y + y };
}
