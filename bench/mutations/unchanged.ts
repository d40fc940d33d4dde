// Compares the pages with themselves while every core is busy.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { describeResult, runProduct } from './run-product.ts';
import { openSite } from './site.ts';

/** Gives whether there was no false alarm. */
export async function benchUnchanged(count: number, pages: string[]): Promise<boolean> {
  const cases = Array.from({ length: count }, () => pages)
    .flat()
    .slice(0, count)
    .map((page, index) => ({ name: `unchanged-${index + 1}`, page }));
  const [base, current] = [await openSite(() => undefined), await openSite(() => undefined)];
  const load = Array.from({ length: availableParallelism() }, () => new Worker('for (;;);', { eval: true }));
  try {
    const { outcomes, resultFile } = await runProduct(cases, base.url, current.url);
    const alarms = outcomes.filter(({ test }) => test.status !== 'passed');
    for (const { name, page, test } of alarms) console.log(`  ${name}, ${page}\n${describeResult(test)}`);
    const retried = outcomes.filter(({ test }) => test.flaky).length;
    const figures = `${alarms.length} false alarms in ${count} comparisons, beside ${load.length} busy threads`;
    console.log(`${alarms.length === 0 ? '✓' : '✗'} ${figures}; ${retried} needed a retry (target: no false alarm)`);
    console.log(`The result is in ${resultFile}`);
    return alarms.length === 0;
  } finally {
    await Promise.all(load.map((worker) => worker.terminate()));
    base.close();
    current.close();
  }
}
