import { unescape as decode } from 'node:querystring';

export interface TargetUrl {
  /** Ends in a slash, and holds no credentials. */
  url: string;
  /** `user:password` */
  credentials?: string;
}

/** Gives what the text must be, when it is not that. It never repeats the text, which may hold a password. */
export function readTargetUrl(text: string): TargetUrl | { fault: string } {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    return { fault: 'must be an http or https URL, such as http://localhost:3000' };
  }
  if (url.search || url.hash) return { fault: "must have no query or fragment: a spec's paths are added to it." };
  return {
    url: `${url.origin}${url.pathname.replace(/\/?$/, '/')}`,
    credentials: url.username ? `${decode(url.username)}:${decode(url.password)}` : undefined,
  };
}
