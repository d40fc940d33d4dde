import type { CDPSession } from 'playwright-core';

/**
 * Adds headers to a page's requests to one origin. Playwright's own ways send them to every origin, or carry them along
 * a redirect to another; the protocol's own override holds for one hop.
 */
export async function sendHeaders(
  devtools: CDPSession,
  origin: string,
  headers: Record<string, string>,
): Promise<void> {
  const lowerCased = (fields: Record<string, string>): [string, string][] =>
    Object.entries(fields).map(([name, value]) => [name.toLowerCase(), value]);
  devtools.on('Fetch.requestPaused', ({ requestId, request }) => {
    const merged = new Map([
      ...lowerCased(request.headers),
      ...(request.url.startsWith(`${origin}/`) ? lowerCased(headers) : []),
    ]);
    // The page may have closed meanwhile.
    devtools
      .send('Fetch.continueRequest', { requestId, headers: [...merged].map(([name, value]) => ({ name, value })) })
      .catch(() => undefined);
  });
  await devtools.send('Fetch.enable', { patterns: [{ urlPattern: `${origin}/*` }] });
}
