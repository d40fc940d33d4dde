import type { Page, Request } from 'playwright-core';
import type { SentRequest } from './browser-driver.ts';

const STREAM_TYPES = ['eventsource', 'websocket', 'media'];
const STREAM_CONTENT = /^(text\/event-stream|multipart\/x-mixed-replace)/i;
const LONGEST_BODY = 2000;

/** The list that it gives grows, and its entries change, as the page goes on. */
export function recordRequests(page: Page): SentRequest[] {
  const all: SentRequest[] = [];
  const open = new Map<Request, SentRequest>();
  page.on('request', (request) => {
    const type = request.resourceType();
    const sent = {
      method: request.method(),
      url: request.url(),
      type,
      body: request.postData()?.slice(0, LONGEST_BODY) ?? '',
      sentAt: performance.now(),
      isAnswered: false,
      isStream: STREAM_TYPES.includes(type),
    };
    all.push(sent);
    open.set(request, sent);
  });
  page.on('response', (response) => {
    const sent = open.get(response.request());
    if (!sent) return;
    sent.isAnswered = true;
    sent.isStream ||= STREAM_CONTENT.test(response.headers()['content-type'] ?? '');
  });
  const end = (request: Request): void => {
    const sent = open.get(request);
    if (sent) sent.endedAt = performance.now();
    open.delete(request);
  };
  page.on('requestfinished', end);
  page.on('requestfailed', end);
  return all;
}
