import type { ExpectDownload } from '@visual-uat/contracts';
import type { Download } from '../../driver/browser-driver.ts';
import { containsText } from '../../in-page/text-match.ts';
import { quote, StepFailure } from '../step-failure.ts';
import { NotYet } from '../waiting.ts';
import type { Happenings } from './happenings.ts';

const LARGEST_READ_MIB = 32;

/** `*` stands for any characters. */
function fitsPattern(name: string, pattern: string): boolean {
  const [first = '', ...parts] = pattern.toLowerCase().split('*');
  const last = parts.pop();
  let rest = name.toLowerCase();
  if (last === undefined) return rest === first;
  if (!rest.startsWith(first)) return false;
  rest = rest.slice(first.length);
  for (const part of parts) {
    if (!rest.includes(part)) return false;
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
  return rest.endsWith(last);
}

export async function expectDownload({ name, text, negated }: ExpectDownload, happenings: Happenings): Promise<void> {
  // A file from before the latest action does not show that the action gave one. It can still be looked into.
  const recent = happenings.newDownloads;
  const downloads = recent.length > 0 || !text ? recent : happenings.downloads.slice(-1);
  const download = downloads.findLast((each) => name === '' || fitsPattern(each.name, name));
  if (negated && !text) {
    if (download) throw new NotYet(`${quote(download.name)} was downloaded.`);
    return;
  }
  const names = downloads.map((each) => quote(each.name)).join(', ');
  if (!download) throw new NotYet(names ? `What was downloaded is ${names}.` : 'Nothing was downloaded.');
  if (download.state === 'running') throw new NotYet(`The download of ${quote(download.name)} has not ended.`);
  if (download.state === 'failed') throw new StepFailure(`The download of ${quote(download.name)} failed.`);
  if (text && (await holds(download, text)) === negated)
    throw new StepFailure(`${quote(download.name)} ${negated ? 'contains' : 'does not contain'} ${quote(text)}.`);
}

async function holds(download: Download, text: string): Promise<boolean> {
  if ((await download.size()) > LARGEST_READ_MIB * 2 ** 20)
    throw new StepFailure(
      `${quote(download.name)} is over ${LARGEST_READ_MIB} MiB, which is the most that is searched.`,
    );
  return containsText(new TextDecoder().decode(await download.read()), text);
}
