// What the browser reported while the page ran: code that did not load, and exceptions. Pure.
import { allows } from '@visual-uat/allowed-targets';
import type { FailedRequest } from '../driver/browser-driver.ts';
import { WRONG_TYPE } from '../driver/failed-requests.ts';
import type { Finding } from '../in-page/breakage/findings.ts';
import { quote } from '../in-page/breakage/wording.ts';
import { withoutQuery } from '../session/step-failure.ts';
import type { Scene } from './scene.ts';
import { shownAddress, shownMessage, stableAddress, stableMessage } from './stable-text.ts';

export type Suspicion = Finding & { blocked?: string[] };

/** The page cancelled something, or was held still. */
const HARMLESS =
  /^ResizeObserver loop|play\(\) (request|failed)|user aborted a request|(signal is|operation was) aborted|^canceled$|Transition was skipped/;
const LACKS_CODE =
  / is not (defined|a function|a constructor)|^Cannot read properties of undefined|Loading (CSS )?chunk|requires jQuery/;
const LACKS_ANSWER = /Failed to (fetch|load)|Network ?Error/i;
/** What a page may look like without one of its stylesheets. */
const UNSTYLED = ['clipped-text', 'overlapped-text', 'unreadable-text', 'sideways-overflow'];
const LONGEST_MESSAGE = 200;

function isBlocked(url: string, { reach }: Scene): boolean {
  return reach !== undefined && /^https?:/.test(url) && URL.canParse(url) && !allows(reach, new URL(url));
}

function blockedAmong(requests: FailedRequest[], scene: Scene): string[] {
  return requests.filter(({ url }) => isBlocked(url, scene)).map(({ url }) => withoutQuery(url));
}

const ofTypes = ({ activity }: Scene, ...types: string[]): FailedRequest[] =>
  activity.failedRequests.filter(({ type }) => types.includes(type));

function placeless(kind: string, summary: string, key: string): Suspicion {
  return { kind, summary, cause: key, keys: [key], likenesses: [], doubtful: false };
}

/** A page in quirks mode takes a stylesheet of any type. */
export function failedCode(scene: Scene, isInQuirksMode: boolean): Suspicion[] {
  return ofTypes(scene, 'script', 'stylesheet')
    .filter(({ url }) => !isBlocked(url, scene))
    .filter(({ type, reason }) => !(isInQuirksMode && type === 'stylesheet' && reason === WRONG_TYPE))
    .map(({ url, type, reason }) => {
      const summary = `${type === 'script' ? 'Script' : 'Stylesheet'} ${shownAddress(url, scene.place)} did not load: ${reason}`;
      return placeless(`failed-${type}`, summary, stableAddress(url, scene.place));
    });
}

export function exceptions(scene: Scene): Suspicion[] {
  return scene.activity.errors
    .map((message) => message.trim().split('\n', 1)[0] ?? '')
    .filter((message) => !HARMLESS.test(message))
    .map((message) => {
      const types = [
        ...(LACKS_CODE.test(message) ? ['script'] : []),
        ...(LACKS_ANSWER.test(message) ? ['script', 'fetch', 'xhr'] : []),
      ];
      const summary = `Uncaught exception: ${quote(shownMessage(message, scene.place), LONGEST_MESSAGE)}`;
      const key = stableMessage(message.slice(0, 5 * LONGEST_MESSAGE), scene.place);
      return { ...placeless('exception', summary, key), blocked: blockedAmong(ofTypes(scene, ...types), scene) };
    });
}

/** For a frame below the top one, whose status the steps have judged. */
export function failedFrame(url: string, scene: Scene): Suspicion[] {
  const failure = ofTypes(scene, 'document').find((request) => request.url === url.split('#', 1)[0]);
  if (!failure) return [];
  const summary = `Frame ${shownAddress(url, scene.place)} did not load: ${failure.reason}`;
  return [placeless('error-page', summary, stableAddress(url, scene.place))];
}

export const failedImageUrls = (scene: Scene): string[] => ofTypes(scene, 'image').map(({ url }) => url);

/** Adds what the requests tell: why an image is broken, and what was blocked. A blocked image is no finding. */
export function withRequests(finding: Finding, scene: Scene): Suspicion[] {
  const { source } = finding;
  if (UNSTYLED.includes(finding.kind))
    return [{ ...finding, blocked: blockedAmong(ofTypes(scene, 'stylesheet'), scene) }];
  if (source === undefined) return [finding];
  if (isBlocked(source, scene)) return [];
  const requests = ofTypes(scene, 'image');
  const reason = requests.find(({ url }) => withoutQuery(url) === withoutQuery(source))?.reason;
  const address = stableAddress(source, scene.place);
  return [
    {
      ...finding,
      summary: `${finding.summary} (${shownAddress(source, scene.place)}) did not load: ${reason ?? 'it is not an image that the browser can read'}`,
      cause: address,
      keys: [address, ...finding.keys],
      // It may have been sent on to a blocked host.
      blocked: reason ? [] : blockedAmong(requests, scene),
    },
  ];
}
