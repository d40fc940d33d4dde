// Nothing is on a page that has not loaded, and nothing has a name that was never understood. Neither is a pass.
import { type ElementQuery, FailureKind, formatElement } from '@visual-uat/contracts';
import { explainMissing, findElements } from '../lookup.ts';
import { NotYet } from '../waiting.ts';
import type { Viewer } from './viewer.ts';

/** Some pages always show a spinner somewhere. */
const LONGEST_BUSY_MS = 5000;

export async function requireLoadedPage({ page, deadline }: Viewer): Promise<void> {
  const states = await Promise.all((await page.frames()).map((frame) => frame.call('readiness')));
  if (states.every((state) => state === 'blank'))
    throw new NotYet('The page shows nothing yet, so nothing can be missing from it.');
  if (states.includes('busy') && deadline.elapsedMs < Math.min(LONGEST_BUSY_MS, deadline.totalMs / 2))
    throw new NotYet('The page is still loading.');
}

/** For an element that was not found. Throws unless that shows it to be absent. */
export async function proveAbsent(viewer: Viewer, query: ElementQuery): Promise<void> {
  const { page, recollection } = viewer;
  await requireLoadedPage(viewer);
  // Nothing is in a row whose name is misspelt.
  for (const part of [query.within, query.near]) {
    if (part?.name && !recollection.hasSeen(part) && (await findElements(page, part, 'any')).length === 0)
      throw await explainMissing(page, part, 'any');
  }
  if (!query.described || recollection.hasSeen(query) || query.kind === 'spinner') return;
  const element = formatElement(query);
  if (!query.name) throw new NotYet(`No ${element} was ever shown, so none has gone.`);
  // "The Delete button" spells what it says, and "the red warning" does not.
  if (query.kind && /^\p{Lu}/u.test(query.name)) return;
  if ((await Promise.all((await page.frames()).map((frame) => frame.call('isKnown', query)))).includes(true)) return;
  const advice = `If that is its text, put it in quotes: "${query.name}" is not shown`;
  throw new NotYet(
    `Nothing in this test was ever known as ${element}, so its absence shows nothing.\n${advice}`,
    FailureKind.STEP,
  );
}
