import { allows, type HostRule } from '@visual-uat/allowed-targets';
import { type ParsedRunRequest, readTargetUrl } from '@visual-uat/api';
import { Target } from '@visual-uat/contracts';
import { Refusal } from '../access/refusal.ts';
import type { Secrets, Vault } from '../access/vault.ts';

export const UPLOAD_EXTENSION = 'tgz';

export interface ReadTarget {
  target: Target;
  label: string;
  /** Their names hold a dash, which those of a request's own secrets cannot. */
  secrets: Secrets;
}

export function readTarget(
  side: 'base' | 'current',
  asked: ParsedRunRequest['current'],
  allowed: HostRule[],
): ReadTarget {
  const { upload, spa, headers = {}, label } = asked;
  const secrets: Secrets = {};
  const keep = (what: string, value: string | undefined): string => {
    if (value === undefined) return '';
    secrets[`${side}-${what}`] = value;
    return `${side}-${what}`;
  };
  const headersSecret = keep('headers', Object.keys(headers).length > 0 ? JSON.stringify(headers) : undefined);
  if (upload !== undefined) {
    const target = Target.create({ upload: { key: `${upload}.${UPLOAD_EXTENSION}` }, spa, headersSecret });
    return { target, label: label ?? `upload ${upload.slice(0, 12)}`, secrets };
  }

  const address = readTargetUrl(asked.url ?? '');
  if ('fault' in address) throw new Refusal(400, `${side}.url ${address.fault}`);
  const url = new URL(address.url);
  if (!allows(allowed, url)) {
    const why = allowed.length > 0 ? 'does not list it' : 'is not set, so only uploaded builds run';
    throw new Refusal(
      403,
      `${side}.url: this server may not reach ${url.host}. Its VISUAL_UAT_ALLOWED_TARGETS ${why}.`,
    );
  }
  const target = Target.create({
    url: address.url,
    headersSecret,
    credentialsSecret: keep('credentials', address.credentials),
  });
  return { target, label: label ?? address.url, secrets };
}

/** What a URL serves may depend on who asks. The vault's digest tells nothing of the secrets. */
export function revisionOf({ target, secrets }: ReadTarget, named: string | undefined, vault: Vault): string {
  if (target.upload) return `${target.upload.key}${target.spa ? ' spa' : ''}`;
  return named === undefined ? '' : vault.digest(JSON.stringify([target.url, named, secrets]));
}
