import { createHash } from 'node:crypto';
import { allows } from '@visual-uat/allowed-targets';
import type { Answer, PageOptions } from '../driver/browser-driver.ts';

const REDIRECTS = [301, 302, 303, 307, 308];

export interface Asker extends Pick<PageOptions, 'origin' | 'reach' | 'credentials' | 'headers'> {
  timeoutMs: number;
}

/**
 * GETs a URL as a new page would, with no cookie, and renders nothing. A redirect is not followed and has no digest.
 * There is no status when the URL is out of reach or does not answer in time.
 */
export async function askAgain(url: string, type: string, asker: Asker): Promise<Pick<Answer, 'status' | 'digest'>> {
  const unanswered = { status: undefined, digest: undefined };
  const address = new URL(url);
  if (asker.reach && !allows(asker.reach, address)) return unanswered;
  try {
    const response = await fetch(address, {
      headers: headersFor(address, type, asker),
      redirect: 'manual',
      signal: AbortSignal.timeout(asker.timeoutMs),
    });
    const hash = createHash('sha256');
    await response.body?.pipeTo(new WritableStream({ write: (chunk) => void hash.update(chunk) }));
    return { status: response.status, digest: REDIRECTS.includes(response.status) ? undefined : hash.digest('hex') };
  } catch {
    return unanswered;
  }
}

export function headersFor(
  address: URL,
  type: string,
  { origin, credentials, headers = {} }: Omit<Asker, 'timeoutMs'>,
): Headers {
  const sent = new Headers({ accept: type === 'document' ? 'text/html,*/*;q=0.8' : '*/*', 'accept-language': 'en-US' });
  if (address.origin !== origin) return sent;
  if (credentials) {
    const basic = Buffer.from(`${credentials.username}:${credentials.password}`).toString('base64');
    sent.set('authorization', `Basic ${basic}`);
  }
  for (const [name, value] of Object.entries(headers)) sent.set(name, value);
  return sent;
}
