import type { Metrics } from './metrics.ts';
import { isUp, type Part } from './parts.ts';

export const PROBE_PATHS = ['/healthz', '/readyz', '/metrics'] as const;

export interface ProbeAnswer {
  status: number;
  contentType: string;
  body: string;
}

/** What a process tells Kubernetes and Prometheus. */
export class Health {
  isDraining = false;

  constructor(
    private readonly metrics: Metrics,
    private readonly parts: Record<string, Part>,
  ) {
    metrics.reading('part_up', 'Whether a server that this process needs answers', ['part'], async () =>
      (await this.examine()).map(([part, up]) => [{ part }, Number(up)]),
    );
  }

  /** A part that is down makes a process unready and not unhealthy: a restart would not bring the part back. */
  async answer(path: (typeof PROBE_PATHS)[number]): Promise<ProbeAnswer> {
    if (path === '/metrics')
      return { status: 200, contentType: this.metrics.contentType, body: await this.metrics.text() };
    if (path === '/healthz') return json(200, { status: 'ok' });
    if (this.isDraining) return json(503, { status: 'draining' });
    const down = (await this.examine()).flatMap(([part, up]) => (up ? [] : [part]));
    return down.length > 0 ? json(503, { status: 'waiting', down }) : json(200, { status: 'ok' });
  }

  private examine(): Promise<[string, boolean][]> {
    return Promise.all(Object.entries(this.parts).map(async ([name, part]) => [name, await isUp(part)]));
  }
}

function json(status: number, document: object): ProbeAnswer {
  return { status, contentType: 'application/json', body: JSON.stringify(document) };
}
