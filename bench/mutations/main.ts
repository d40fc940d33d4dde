// `pnpm bench:mutations`: seeded random mutations of real pages, or the same pages unchanged under load.
import { Command, InvalidArgumentError, Option } from 'commander';
import { positiveInteger } from '../options.ts';
import { KINDS, type Kind } from './mutate.ts';
import { benchMutated } from './mutated.ts';
import { fetchPackagesOf, PAGES } from './pages.ts';
import { benchUnchanged } from './unchanged.ts';

function pagesWith(text: string): string[] {
  const pages = PAGES.filter((page) => page.includes(text));
  if (pages.length === 0) throw new InvalidArgumentError(`It is part of none of these:\n  ${PAGES.join('\n  ')}`);
  return pages;
}

const options = new Command('pnpm bench:mutations')
  .option('--seed <n>', 'with the same pages, a seed gives the same mutation for each name', positiveInteger, 1)
  .option('--count <n>', 'mutations, of each kind in turn', positiveInteger, 300)
  .addOption(new Option('--kind <kind>', 'only this kind').choices(KINDS))
  .option('--page <text>', 'only the pages with this in their path', pagesWith)
  .addOption(
    new Option('--unchanged <n>', 'instead, compare unchanged pages this often under CPU load')
      .argParser(positiveInteger)
      .conflicts(['seed', 'count', 'kind']),
  )
  .parse()
  .opts<{ seed: number; count: number; kind?: Kind; page?: string[]; unchanged?: number }>();

const { seed, count, kind, page: pages = PAGES, unchanged } = options;
await fetchPackagesOf(pages);
const isMet = unchanged
  ? await benchUnchanged(unchanged, pages)
  : await benchMutated({ seed, count, kinds: kind ? [kind] : KINDS, pages });
if (!isMet) process.exitCode = 1;
