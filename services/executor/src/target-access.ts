import type { Target } from '@visual-uat/contracts';
import type { PageOptions } from './driver/browser-driver.ts';

export type Secrets = Record<string, string>;

/** What a page needs to be let into a target. */
export function accessTo(target: Target, secrets: Secrets): Pick<PageOptions, 'credentials' | 'headers'> {
  const secretNamed = (name: string): string => {
    const value = secrets[name];
    if (value === undefined) throw new Error(`The run has no secret named ${name}`);
    return value;
  };
  const [username, ...password] = target.credentialsSecret ? secretNamed(target.credentialsSecret).split(':') : [];
  return {
    credentials: username === undefined ? undefined : { username, password: password.join(':') },
    headers: target.headersSecret ? JSON.parse(secretNamed(target.headersSecret)) : undefined,
  };
}

/** The run's secrets, and those of their parts that a page could print alone. */
export function secretTexts(targets: Target[], secrets: Secrets): string[] {
  return [...Object.values(secrets), ...targets.flatMap((target) => textsOfAccess(accessTo(target, secrets)))];
}

export function textsOfAccess({ credentials, headers = {} }: Pick<PageOptions, 'credentials' | 'headers'>): string[] {
  const basic = credentials
    ? [credentials.password, Buffer.from(`${credentials.username}:${credentials.password}`).toString('base64')]
    : [];
  return [...basic, ...Object.values(headers).flatMap((value) => [value, ...valuesIn(value)])];
}

/** What follows a scheme, as in `Bearer abc`, and each value of `a=b; c="d"`. */
function valuesIn(header: string): string[] {
  return header.split(';').map((part) => part.trim().replace(/^[^ =]+[ =]"?|"$/g, ''));
}
