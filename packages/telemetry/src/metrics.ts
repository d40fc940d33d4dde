import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Logger } from './logger.ts';

export interface Telemetry {
  logger: Logger;
  metrics: Metrics;
}

type Labels = Record<string, string>;

/** From a call on loopback to a run of two hours. */
const SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200];

const PREFIX = 'visual_uat_';

/** The metrics of one process. Services that share a process share the metrics of the same name. */
export class Metrics {
  private readonly registry = new Registry();
  readonly contentType = this.registry.contentType;

  /** For a process that is scraped. */
  static of(component: string): Metrics {
    const metrics = new Metrics();
    metrics.registry.setDefaultLabels({ component });
    collectDefaultMetrics({ register: metrics.registry });
    return metrics;
  }

  /** Each of `series` starts at 0: a rate cannot see the first increase of a series that appears with it. */
  counter(name: string, help: string, series: Labels[] = []): Counter {
    const known = this.registry.getSingleMetric(PREFIX + name);
    const counter = known instanceof Counter ? known : new Counter(this.options(name, help, namesIn(series)));
    for (const labels of series) counter.inc(labels, 0);
    return counter;
  }

  seconds(name: string, help: string, labelNames: string[] = [], series: Labels[] = []): Histogram {
    const known = this.registry.getSingleMetric(PREFIX + name);
    const histogram =
      known instanceof Histogram ? known : new Histogram({ ...this.options(name, help, labelNames), buckets: SECONDS });
    for (const labels of series) histogram.zero(labels);
    return histogram;
  }

  gauge(name: string, help: string, labelNames: string[]): Gauge {
    const known = this.registry.getSingleMetric(PREFIX + name);
    return known instanceof Gauge ? known : new Gauge(this.options(name, help, labelNames));
  }

  /** A gauge that is read at each scrape. It has no series while `read` fails, and the other metrics still do. */
  reading(name: string, help: string, labelNames: string[], read: () => Promise<[Labels, number][]>): void {
    new Gauge({
      ...this.options(name, help, labelNames),
      async collect() {
        const values = await read().catch(() => []);
        this.reset();
        this.remove({});
        for (const [labels, value] of values) this.set(labels, value);
      },
    });
  }

  text(): Promise<string> {
    return this.registry.metrics();
  }

  private options(name: string, help: string, labelNames: string[]) {
    return { name: PREFIX + name, help, labelNames, registers: [this.registry] };
  }
}

function namesIn(series: Labels[]): string[] {
  return Object.keys(series[0] ?? {});
}
