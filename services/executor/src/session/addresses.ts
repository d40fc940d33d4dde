import { unescape as decode } from 'node:querystring';
import { TextMatch } from '@visual-uat/contracts';

export interface Place {
  /** This side's URL, ending in a slash. */
  target: string;
  /** The URLs of both sides. */
  targets: string[];
}

export const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** A spec's address on this side. A whole URL on localhost or on either target stands for its path; any other is itself. */
export function resolveAddress(address: string, { target, targets }: Place): URL {
  if (!/^https?:\/\//i.test(address)) return new URL(`./${address.replace(/^\.?\//, '')}`, target);
  const url = new URL(address);
  const home = targetOf(url, targets);
  if (home) return new URL(target + url.href.slice(home.length));
  const isOurs = LOOPBACK.test(url.hostname) || targets.some((other) => new URL(other).origin === url.origin);
  return isOurs ? new URL(`.${url.pathname}${url.search}${url.hash}`, target) : url;
}

/** The target that a URL is on. One target's URL may start with the other's. */
export function targetOf({ origin, pathname }: URL, targets: string[]): string | undefined {
  return targets.filter((target) => `${origin}${pathname}/`.startsWith(target)).sort((a, b) => b.length - a.length)[0];
}

/** The page's address as a spec would write it. */
export function pathOn(target: string, url: string): string {
  return decode(url.startsWith(target) ? url.slice(target.length - 1) : url);
}

export function urlMatches(url: string, match: TextMatch, expected: string, place: Place): boolean {
  const actual = new URL(url);
  if (match === TextMatch.CONTAINS) return pathOn(place.target, url).includes(decode(expected));
  if (match === TextMatch.STARTS_WITH) return decode(url).startsWith(decode(resolveAddress(expected, place).href));
  if (match === TextMatch.ENDS_WITH) {
    return [url, actual.pathname, withoutSlash(actual.pathname)].some((text) =>
      decode(text).endsWith(decode(expected)),
    );
  }
  const wanted = resolveAddress(expected, place);
  // A query or a fragment counts where the spec has one. A fragment that is a route always does.
  return (
    isSamePage(actual, wanted) &&
    (wanted.search === '' || decode(actual.search) === decode(wanted.search)) &&
    (wanted.hash === '' || decode(actual.hash) === decode(wanted.hash))
  );
}

export function isSamePage(a: URL, b: URL): boolean {
  const pageOf = ({ origin, pathname, hash }: URL): string =>
    decode(origin + withoutSlash(pathname) + withoutSlash(/^#!?(\/[^?]*)/.exec(hash)?.[1] ?? ''));
  return pageOf(a) === pageOf(b);
}

function withoutSlash(path: string): string {
  return path.replace(/\/$/, '');
}
