import type { ExpectPage, ExpectStatus, ExpectText, ExpectTitle, ExpectUrl } from '@visual-uat/contracts';
import { containsText } from '../../in-page/text-match.ts';
import { pathOn, urlMatches } from '../addresses.ts';
import { pageText } from '../lookup.ts';
import { quote, withoutQuery } from '../step-failure.ts';
import { NotYet } from '../waiting.ts';
import { requireLoadedPage } from './absence.ts';
import { isPageCalled } from './page-name.ts';
import { textMatches } from './text-matches.ts';
import type { Viewer } from './viewer.ts';

export async function expectText(viewer: Viewer, { text, negated }: ExpectText): Promise<void> {
  const isShown = [...(await pageText(viewer.page)), ...viewer.happenings.dialogTexts].some((shown) =>
    containsText(shown, text),
  );
  if (isShown === negated) throw new NotYet(`The page ${negated ? 'shows' : 'does not show'} ${quote(text)}.`);
  if (negated) await requireLoadedPage(viewer);
}

export async function expectTitle({ page }: Viewer, check: ExpectTitle): Promise<void> {
  const title = await page.top().call('title');
  const titles = check.orHeading ? [title, ...(await page.top().call('headings'))] : [title];
  if (titles.some((each) => textMatches(each, check)) === check.negated)
    throw new NotYet(`The page's title is ${quote(title)}.`);
}

export async function expectUrl({ page, place }: Viewer, { match, expected, negated }: ExpectUrl): Promise<void> {
  const url = page.url();
  if (urlMatches(url, match, expected, place) === negated)
    throw new NotYet(`The URL is ${quote(pathOn(place.target, url))}.`);
}

export async function expectStatus({ page }: Viewer, { status }: ExpectStatus): Promise<void> {
  const actual = page.activity().navigation.status;
  if (actual !== status) throw new NotYet(`The page came with HTTP ${actual ?? 'no status'}.`);
}

export async function expectPage(viewer: Viewer, { name, negated }: ExpectPage): Promise<void> {
  const { page, place } = viewer;
  const top = page.top();
  const [title, headings, asksForPassword] = await Promise.all([
    top.call('title'),
    top.call('headings'),
    top.call('asksForPassword'),
  ]);
  const path = pathOn(place.target, page.url());
  if (isPageCalled(name, { title, headings, path, asksForPassword }) === negated) {
    const heading = headings[0] ? ` and the heading ${quote(headings[0])}` : '';
    throw new NotYet(`The page is ${quote(withoutQuery(path))}, with the title ${quote(title)}${heading}.`);
  }
  if (negated) await requireLoadedPage(viewer);
}
