// `Open`, `Close`, `Expand` and `Collapse`.
import { ElementQuery, required, type SetOpen } from '@visual-uat/contracts';
import { saysTheSame } from '../../in-page/finding/words.ts';
import { describeElement, findElements } from '../lookup.ts';
import { NotYet, unlessChanged } from '../waiting.ts';
import type { Found, Hand } from './hand.ts';

const CLOSERS = ['×', 'close', 'x', '✕', '✖', 'dismiss', 'cancel'];
const FLOATING = ['dialog', 'menu', 'dropdown', 'tooltip'];

export async function setOpen(hand: Hand, { element, open }: SetOpen): Promise<void> {
  const query = required(element, 'the element of a step');
  if (query.kind === 'page') return hand.using({ ...query, kind: 'link' }, 'any', (link) => hand.pointAt(link));
  const changing = await hand.eventually(async () => (open ? expand(hand, query) : collapse(hand, query)));
  await hand.eventually(async () => {
    if (changing && (await unlessChanged(changing.isUnchanged())))
      throw new NotYet(`${describeElement(changing.element.fingerprint)} stayed ${open ? 'closed' : 'open'}.`);
  });
}

interface Changing {
  element: Found;
  isUnchanged(): Promise<boolean>;
}

/** The result is not looked at: many pages never update aria-expanded, and the next step looks for what was opened. */
async function expand(hand: Hand, query: ElementQuery): Promise<undefined> {
  // A dialog that is closed is not there to be found. The control of that name opens it.
  const isShut = query.kind === 'dialog' && (await findElements(hand.page, query, 'any')).length === 0;
  const element = await hand.locate(isShut ? { ...query, kind: 'button' } : query, 'any');
  if ((await element.frame.call('stateOf', element.id, 'expanded')) === true) return undefined;
  await clickDiscloser(hand, element);
}

async function collapse(hand: Hand, query: ElementQuery): Promise<Changing | undefined> {
  const element = await hand.locate(query, 'any');
  const { frame, id } = element;
  const isOpen = async (): Promise<boolean> => (await frame.call('stateOf', id, 'expanded')) === true;
  const isDialog = await frame.call('isDialog', id);
  if (isDialog || query.kind.endsWith('message')) {
    const { buttons } = await frame.call('partsOfDialog', id);
    const closer = CLOSERS.flatMap((word) => buttons.filter(({ label }) => saysTheSame(label, word))).at(0);
    if (closer) await hand.pointAt({ ...closer, frame });
    else if (isDialog) await hand.page.press('Escape');
    else
      await hand.pointAt(
        await hand.locate(ElementQuery.create({ name: 'close', described: true, within: query }), 'any'),
      );
    return { element, isUnchanged: () => frame.call('isShown', id) };
  }
  const state = await frame.call('stateOf', id, 'expanded');
  if (state === false) return undefined;
  const isPanel = FLOATING.includes(query.kind) && !/button|link|combobox/.test(element.fingerprint.role) && state;
  await (isPanel ? hand.page.press('Escape') : clickDiscloser(hand, element));
  return { element, isUnchanged: isPanel ? () => frame.call('isShown', id) : isOpen };
}

async function clickDiscloser(hand: Hand, element: Found): Promise<void> {
  await hand.pointAt({ ...element, id: await element.frame.call('discloserOf', element.id) });
}
