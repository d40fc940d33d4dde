// Which of a page's requests it is waiting for, and which are streams or polling. Pure.
import type { SentRequest } from '../driver/browser-driver.ts';

/** A request still unanswered after this long is an open stream. */
const OPEN_STREAM_MS = 3000;
/** These are no streams, however slow. One that hangs is given up on all the same. */
const ASSETS = ['document', 'script', 'stylesheet', 'font', 'image'];
const SLOW_ASSET_MS = 6000;

/** A request that is sent again and again is polling, once it has been sent this often and taken this long in all. */
const POLLING = { same: { times: 2, ms: 1000 }, similar: { times: 3, ms: 4000 }, numbered: { times: 5, ms: 6000 } };
const MOST_REPEATS = 50;
/** A long poll is sent again as soon as it is answered. */
const RENEWED_WITHIN_MS = 250;

interface Series {
  /** The answered ones, since the latest action. */
  times: number;
  ms: number;
  last?: Watched;
  /** The next one may be the action's own. */
  isFirstOfTurn?: boolean;
}

interface Watched {
  request: SentRequest;
  isBackground: boolean;
}

export class RequestWatch {
  private readonly series = new Map<string, Series>();
  private open: Watched[] = [];
  private read = 0;
  /** How many were no polling, as of the latest `isLoading`. */
  awaited = 0;

  /** What an action asks for is waited for, even if the page also polls for it. */
  beginTurn(): void {
    for (const series of this.series.values()) Object.assign(series, { times: 0, ms: 0, isFirstOfTurn: true });
  }

  /** `sent` is every request so far, in order. `patienceMs` gives those that may be streams longer. */
  isLoading(sent: SentRequest[], now: number, patienceMs = 0): boolean {
    for (const request of sent.slice(this.read)) this.open.push(this.watch(request));
    this.read = sent.length;
    this.open = this.open.filter(({ request }) => request.endedAt === undefined);
    return this.open.some(
      ({ request, isBackground }) =>
        !isBackground && !request.isStream && now - request.sentAt < Math.max(limitOf(request), patienceMs),
    );
  }

  private watch(request: SentRequest): Watched {
    const watched = { request, isBackground: false };
    const { method, url, body } = request;
    for (const [key, limit] of [
      [`same ${method} ${url} ${body}`, POLLING.same],
      [`similar ${method} ${outlineOf(request)}`, POLLING.similar],
      [
        `numbered ${method} ${outlineOf(request).replace(ASSETS.includes(request.type) ? /\d{10,}/g : /\d+/g, '')}`,
        POLLING.numbered,
      ],
    ] as const) {
      const series = this.series.get(key) ?? { times: 0, ms: 0 };
      const { last, isFirstOfTurn } = series;
      this.series.set(key, Object.assign(series, { last: watched, isFirstOfTurn: false }));
      if (!last || request.type === 'document') continue;
      const endedAt = Math.min(last.request.endedAt ?? request.sentAt, request.sentAt);
      const tookMs = endedAt - last.request.sentAt;
      if (!last.request.isAnswered && last.request.endedAt === undefined) {
        // Requests that are under way side by side are no series, unless the earlier has been given up on.
        watched.isBackground ||= !isFirstOfTurn && (last.isBackground || tookMs >= limitOf(request));
        continue;
      }
      series.times += 1;
      series.ms += tookMs;
      const isRenewal =
        (last.isBackground || tookMs >= limitOf(request)) && request.sentAt - endedAt < RENEWED_WITHIN_MS;
      watched.isBackground ||=
        isRenewal || series.times >= MOST_REPEATS || (series.times >= limit.times && series.ms >= limit.ms);
    }
    if (!watched.isBackground) this.awaited += 1;
    return watched;
  }
}

/** A cursor or a cache buster makes each poll a little different. Among assets, only a long number is taken for one. */
function outlineOf({ url, body, type }: SentRequest): string {
  const varying = ASSETS.includes(type) ? /\d{10,}/g : /=[^&]*|\d+/g;
  return `${url.replace(/\?.*/s, (query) => query.replace(varying, ''))} ${body.replace(/\d+/g, '')}`;
}

function limitOf({ type }: SentRequest): number {
  return ASSETS.includes(type) ? SLOW_ASSET_MS : OPEN_STREAM_MS;
}
