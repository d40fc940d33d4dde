// Mutates the pages, and counts what the product finds and names.
import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import type { TestResult } from '../../packages/results/src/index.ts';
import { type Look, launchBrowser, look } from './ground-truth.ts';
import type { DueEdit } from './in-page.ts';
import { Dice, type Kind, type Mutation, mutate } from './mutate.ts';
import { NAMING_RULE, namingFault } from './naming.ts';
import { type Case, describeResult, runProduct } from './run-product.ts';
import { openSite } from './site.ts';

const LEAST_FOUND = 0.99;
const LEAST_NAMED = 0.9;

export interface Draw {
  seed: number;
  count: number;
  kinds: readonly Kind[];
  pages: string[];
}

type MutatedCase = Case & { kind: Kind; mutation: Mutation; paints: boolean };
type Outcome = MutatedCase & { test: TestResult };

const changesOf = ({ test }: Outcome) => test.checkpoints.flatMap(({ changes }) => changes);
/** A test that broke off has compared nothing. */
const isFlagged = ({ test }: Outcome): boolean => test.status !== 'passed' && !test.error;
const isNamed = (outcome: Outcome): boolean => !namingFault(changesOf(outcome), outcome.mutation);
const isBreakage = (outcome: Outcome): boolean => changesOf(outcome).some(({ kind }) => kind === 'breakage');

/** Gives whether the targets were met. */
export async function benchMutated(draw: Draw): Promise<boolean> {
  const edits = new Map<string, DueEdit>();
  const [base, current] = [await openSite(() => undefined), await openSite((name) => edits.get(name))];
  try {
    const cases = await drawCases(draw, current.url, edits);
    const { outcomes, resultFile } = await runProduct(cases, base.url, current.url);
    const isMet = report(outcomes, draw);
    console.log(`The result is in ${resultFile}`);
    return isMet;
  } finally {
    base.close();
    current.close();
  }
}

async function drawCases(draw: Draw, url: string, edits: Map<string, DueEdit>): Promise<MutatedCase[]> {
  console.error(`Drawing ${draw.count} mutations, and seeing which of them paint`);
  const browser = await launchBrowser();
  const originals = new Map<string, Promise<Look>>();
  const drawCase = async (kind: Kind, number: number): Promise<MutatedCase> => {
    const name = `${kind}-${number}`;
    const dice = new Dice(`${draw.seed} ${name}`);
    const page = dice.pick(draw.pages);
    const original = originals.get(page) ?? look(browser, `${url}/original/${page}`);
    originals.set(page, original);
    const { image, elements, elementCount } = await original;
    const mutation = mutate(kind, elements, dice);
    edits.set(name, { ...mutation.edit, elementCount });
    const paints = !image.equals((await look(browser, `${url}/${name}/${page}`, image)).image);
    return { name, page, kind, mutation, paints };
  };
  const turns = Array.from({ length: draw.count }, (_, round) => draw.kinds.map((kind) => ({ kind, round }))).flat();
  try {
    const concurrency = availableParallelism();
    return await pMap(turns.slice(0, draw.count), ({ kind, round }) => drawCase(kind, round + 1), { concurrency });
  } finally {
    await browser.close();
  }
}

function list(heading: string, outcomes: Outcome[]): void {
  if (outcomes.length > 0) console.log(`\n${heading}`);
  for (const outcome of outcomes) {
    const { name, page, mutation, paints, test } = outcome;
    const elements = mutation.elements.map(({ identifiers, names: [text = ''], box }) => {
      const label = JSON.stringify(text.replace(/\s+/g, ' ').slice(0, 40));
      return `${identifiers.join('')} ${label} at ${Math.round(box.x)}, ${Math.round(box.y)}`.trim();
    });
    const fault = paints && isFlagged(outcome) && namingFault(changesOf(outcome), mutation);
    console.log(`  ${name}, ${page}${fault ? ` (${fault})` : ''}`);
    console.log(`    ${elements.join(' and ')}: ${mutation.description}\n${describeResult(test)}`);
  }
}

function share(part: Outcome[], all: Outcome[]): string {
  return all.length === 0 ? '-' : `${part.length} (${((100 * part.length) / all.length).toFixed(1)}%)`;
}

function tally(outcomes: Outcome[]) {
  const painting = outcomes.filter(({ paints }) => paints);
  const found = painting.filter(isFlagged);
  const idle = outcomes.filter(({ paints }) => !paints);
  const alarms = idle.filter(({ test }) => test.status !== 'passed');
  return { painting, found, named: found.filter(isNamed), broken: found.filter(isBreakage), idle, alarms };
}

function rowOf(outcomes: Outcome[]) {
  const { painting, found, named, broken, idle, alarms } = tally(outcomes);
  return {
    paint: painting.length,
    found: share(found, painting),
    named: share(named, painting),
    'called breakage': broken.length,
    'do not paint': idle.length,
    'flagged anyway': alarms.length,
  };
}

function report(outcomes: Outcome[], { seed, kinds }: Draw): boolean {
  const { painting, found, named, broken, alarms } = tally(outcomes);
  const missed = painting.filter((outcome) => !found.includes(outcome));
  const unnamed = found.filter((outcome) => !named.includes(outcome));
  list('Not found', missed);
  list('Found, but not named', unnamed);
  list('Called breakage', broken);
  list('Flagged, but paints nothing', alarms);

  console.log(`\nSeed ${seed}. A mutation paints when Playwright's full-page screenshots with and without it differ.`);
  console.log(`"Found" is a test that got through and did not pass.\n${NAMING_RULE}`);
  const rows = kinds.map((kind) => [kind, rowOf(outcomes.filter((outcome) => outcome.kind === kind))]);
  console.table({ ...Object.fromEntries(rows), all: rowOf(outcomes) });
  const meets = (what: string, part: Outcome[], least: number): boolean => {
    const isMet = part.length / painting.length >= least;
    console.log(`${isMet ? '✓' : '✗'} ${what}: ${share(part, painting)} (target: at least ${least * 100}%)`);
    return isMet;
  };
  return [meets('found', found, LEAST_FOUND), meets('named', named, LEAST_NAMED)].every(Boolean);
}
