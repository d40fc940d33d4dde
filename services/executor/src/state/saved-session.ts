// Fits cookies and storage that were saved elsewhere to one side. Pure.
import type { Cookie, Credentials, StorageState } from '@visual-uat/contracts';
import { LOOPBACK, type Place } from '../session/addresses.ts';

/** Undefined when a storage state has nothing for this side. */
export function startingState({ cookies = [], storageState }: Credentials, place: Place): StorageState | undefined {
  const fitted = storageState ? fit(storageState, place) : { cookies: [], origins: [] };
  const given = cookies.map((cookie) => (cookie.domain ? cookie : onHost(cookie, new URL(place.target))));
  return fitted && { ...fitted, cookies: [...fitted.cookies, ...given] };
}

/**
 * What was saved on this side stays. What was saved on the other side or on localhost stands in for it where there is none,
 * and is otherwise dropped. That of any other site, such as a sign-in provider, stays as it is.
 */
function fit({ cookies, origins }: StorageState, { target, targets }: Place): StorageState | undefined {
  const url = new URL(target);
  const hosts = targets.map((each) => new URL(each).hostname);
  const isOnSide = (cookie: Cookie): boolean => !cookie.domain || isFor(cookie, url.hostname);
  const isOurs = (cookie: Cookie): boolean =>
    LOOPBACK.test(cookie.domain ?? '') || hosts.some((host) => isFor(cookie, host));
  const own = cookies.some(isOnSide)
    ? cookies.filter(isOnSide)
    : cookies.filter(isOurs).map((cookie) => ({ ...cookie, domain: undefined }));

  const ours = origins.filter(
    ({ origin }) => LOOPBACK.test(new URL(origin).hostname) || targets.some((each) => new URL(each).origin === origin),
  );
  const stored = ours.find(({ origin }) => origin === url.origin) ?? ours[0];
  if (own.length === 0 && !stored) return undefined;
  return {
    cookies: [
      ...own.map((cookie) => (cookie.domain ? cookie : onHost(cookie, url))),
      ...cookies.filter((cookie) => !isOnSide(cookie) && !isOurs(cookie)),
    ],
    origins: [
      ...(stored ? [{ ...stored, origin: url.origin }] : []),
      ...origins.filter((each) => !ours.includes(each)),
    ],
  };
}

function isFor({ domain = '' }: Cookie, host: string): boolean {
  return domain.startsWith('.') ? `.${host}`.endsWith(domain) : host === domain;
}

function onHost(cookie: Cookie, { hostname, protocol }: URL): Cookie {
  const secure =
    /^__(Secure|Host)-/.test(cookie.name) || cookie.sameSite === 'None' || (protocol === 'https:' && cookie.secure);
  return { ...cookie, domain: hostname, secure };
}

/** An uploaded build has another port each time that it is served. */
export function movedTo(state: StorageState, from: string, to: string): StorageState {
  const [before, after] = [new URL(from).origin, new URL(to).origin];
  return {
    ...state,
    origins: state.origins.map((each) => (each.origin === before ? { ...each, origin: after } : each)),
  };
}

/** Whether a cookie or an entry of storage that `before` had is gone, or holds something else. */
export function hasLostAny(before: StorageState, after: StorageState): boolean {
  const entriesOf = ({ cookies, origins }: StorageState): string[] =>
    [
      ...cookies,
      ...origins.flatMap(({ localStorage, sessionStorage = [] }) => [...localStorage, ...sessionStorage]),
    ].map(({ name, value }) => `${name}=${value}`);
  const kept = new Set(entriesOf(after));
  return entriesOf(before).some((entry) => !kept.has(entry));
}
