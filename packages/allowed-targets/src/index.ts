// VISUAL_UAT_ALLOWED_TARGETS: the hosts that a server's browsers may reach.

export interface HostRule {
  /** As a URL writes it: lower case, in punycode, an IPv6 address in brackets. */
  hostname: string;
  /** True for `*.hostname`, which covers the names below it and not itself. */
  below: boolean;
  /** Absent for any port. */
  port?: number;
}

/** A URL's host may hold `*`, `,` and `;`, which a browser's list of hosts reads as syntax. */
const PLAIN_HOST = /^([a-z0-9_-]+(\.[a-z0-9_-]+)*\.?|\[[0-9a-f:]+\])$/;
const ENTRY = /^(\*\.)?([^\s/\\:@?#]+|\[[^\]]+\])(?::(\d{1,5}))?$/;
const ADDRESS = /^(\[|[\d.]+$)/;

export class BadHostRule extends Error {}

export function parseAllowedTargets(text: string): HostRule[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(parseRule);
}

function parseRule(entry: string): HostRule {
  const [, wildcard, host = '', digits] = ENTRY.exec(entry) ?? [];
  const hostname = URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : '';
  const port = digits === undefined ? undefined : Number(digits);
  const hasBadPort = port !== undefined && (port < 1 || port > 65_535);
  if (!PLAIN_HOST.test(hostname) || hasBadPort || (wildcard && ADDRESS.test(hostname))) {
    // What stands before an @ may be a password.
    throw new BadHostRule(`"${entry.replace(/.*@/, '…@')}" is not host, host:port or *.host`);
  }
  return { hostname, below: Boolean(wildcard), port };
}

export function formatRule({ hostname, below, port }: HostRule): string {
  return `${below ? '*.' : ''}${hostname}${port === undefined ? '' : `:${port}`}`;
}

/** The rule that covers this URL's host and port, and no other. */
export function ruleFor(url: URL): HostRule {
  return {
    hostname: url.hostname,
    below: false,
    port: Number(url.port || (/^(https|wss):$/.test(url.protocol) ? 443 : 80)),
  };
}

export function allows(rules: HostRule[], url: URL): boolean {
  if (!/^(https?|wss?):$/.test(url.protocol) || !PLAIN_HOST.test(url.hostname)) return false;
  const asked = ruleFor(url);
  return rules.some(
    ({ hostname, below, port = asked.port }) =>
      port === asked.port && (below ? asked.hostname.endsWith(`.${hostname}`) : asked.hostname === hostname),
  );
}
