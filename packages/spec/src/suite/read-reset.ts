import {
  hookOf,
  RESET_TIMEOUT_MS,
  type Reset,
  type ResetRequest,
  type ResetSettings,
  splitRequest,
} from '@visual-uat/contracts';
import { refuseBadHeaders, type Side } from './read-login.ts';
import type { SuiteSecrets } from './suite-secrets.ts';

const KEY = 'reset.request';

export function readReset(settings: ResetSettings, side: Side, secrets: SuiteSecrets): Reset {
  const { request, timeoutMs = RESET_TIMEOUT_MS } = hookOf(settings, side);
  if (!request) return { requestSecret: '', timeoutMs };
  const given = typeof request === 'string' ? { url: request } : request;
  const { method, address } = splitRequest(given.url);
  const { headers, json, body } = secrets.filled(given, KEY);
  refuseBadHeaders(headers, KEY);
  const isTyped = Object.keys(headers ?? {}).some((name) => name.toLowerCase() === 'content-type');
  // A secret at the start is the address itself, and any other is a part of it.
  const [, start = '', rest = ''] = /^(\{\{.*?\}\})?(.*)$/s.exec(address) ?? [];
  const kept: ResetRequest = {
    method: (given.method ?? method ?? 'POST').toUpperCase(),
    address: secrets.filled(start, KEY) + secrets.filled(rest, KEY, encodeURIComponent),
    headers: { ...(json !== undefined && !isTyped && { 'content-type': 'application/json' }), ...headers },
    body: json === undefined ? body : JSON.stringify(json),
  };
  return { requestSecret: secrets.keep(`${side}-reset`, kept), timeoutMs };
}
