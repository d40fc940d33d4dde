// Takes out of addresses and messages what differs between two builds of the same app. Pure.
import { type Place, targetOf } from '../session/addresses.ts';

const ADDRESS = /\b(?:blob:)?(?:https?|wss?):\/\/[^\s'"()<>]+/g;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const HEX = /(?<![a-z\d])(?=[a-f]*\d)[\da-f]{6,}(?![a-z\d])/gi;
/** Vite's and esbuild's, just before the extension. */
const SHORT_HASH = /[-.]([\w-]{8})(?=(?:\.\w+)+$)/;
const LONG_HASH = /(?<=\/)(?=[\w-]*\d)(?=[\w-]*[A-Z])[\w-]{16,}(?=\/)/g;
const VERSION = /(?<=[@/-])v?\d+(?:\.\d+)+/g;
/** The parameters by which an image service is told what to fetch. */
const SOURCE_PARAMETERS = ['url', 'src', 'href', 'file', 'path', 'id'];

/** Words such as `settings`, `Checkout` and `team-bob` are no hashes. */
const looksRandom = (text: string): boolean =>
  !/^[A-Z]?[a-z_-]+\d{0,2}$/.test(text) && !/^([A-Z][a-z]{2,})+$/.test(text);

/** As a summary shows it: a path on either target, and never a query, which may hold a token. */
export function shownAddress(address: string, { targets }: Place): string {
  if (!/^(http|ws)/.test(address) || !URL.canParse(address)) return `${address.split(':', 1)[0]}:…`;
  const url = new URL(address);
  const target = targetOf(url, targets);
  if (target) return `/${(url.origin + url.pathname).slice(target.length)}`;
  return targets.some((each) => new URL(each).host === url.host) ? url.pathname : url.origin + url.pathname;
}

export function stableAddress(address: string, place: Place): string {
  const query = URL.canParse(address) ? new URL(address).searchParams : undefined;
  const source = SOURCE_PARAMETERS.map((name) => query?.get(name)).find(Boolean) ?? '';
  return `${shownAddress(address, place)}${source && `?${source}`}`
    .replace(/:\d+/g, '')
    .replace(UUID, '#')
    .replace(HEX, '#')
    .replace(LONG_HASH, '#')
    .replace(SHORT_HASH, (whole, hash: string) => (looksRandom(hash) ? `${whole.charAt(0)}#` : whole))
    .replace(VERSION, '#');
}

export function shownMessage(message: string, place: Place): string {
  return message.replace(ADDRESS, (address) => shownAddress(address, place));
}

export function stableMessage(message: string, place: Place): string {
  return (
    message
      .replace(ADDRESS, (address) => stableAddress(address, place))
      .replace(UUID, '#')
      .replace(HEX, '#')
      // React numbers its errors.
      .replace(/(?<![#\d])\d+/g, '0')
      // A minifier's names.
      .replace(/(?<![\w$'"./])[\w$]{1,2}(?=\.[\w$]| is not )|(?<=Cannot access ')[\w$]{1,2}(?=')/g, '_')
  );
}

/** A page may print its own address. */
export function withoutTargets(text: string, { targets }: Place): string {
  return targets.reduce((rest, target) => rest.replaceAll(new URL(target).hostname, ''), text);
}
