// Which hosts a test's pages may reach. Pure.
import { allows, formatRule, type HostRule, ruleFor } from '@visual-uat/allowed-targets';
import type { Target } from '@visual-uat/contracts';

const MOST_BLOCKED_HOSTS = 20;

/** Undefined for all. `allowed` are a server's allowed targets; the CLI has none to keep to. */
export function reachOf(
  target: Target,
  blockExternal: boolean,
  allowed: HostRule[] | undefined,
): HostRule[] | undefined {
  const url = new URL(target.url);
  if (allowed && !target.upload && !allows(allowed, url)) {
    throw new Error(`${url.host} is not in this executor's VISUAL_UAT_ALLOWED_TARGETS`);
  }
  if (blockExternal) return [ruleFor(url)];
  return allowed && [ruleFor(url), ...allowed];
}

/** A page without its fonts or scripts looks the same on both sides, so the result must say what was kept from it. */
export function blockedHostsAmong(failedUrls: string[], reach: HostRule[]): string[] {
  const blocked = failedUrls
    .filter((url) => /^https?:/.test(url) && URL.canParse(url))
    .map((url) => new URL(url))
    .filter((url) => !allows(reach, url));
  return [...new Set(blocked.map((url) => formatRule(ruleFor(url))))].sort().slice(0, MOST_BLOCKED_HOSTS);
}
