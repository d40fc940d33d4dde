// Noise in what a container holds: an advert that comes and goes, a shuffled list, a feed.
import type { Finding } from '../causes/finding.ts';
import type { Pair, Pairs } from '../dom/pairs.ts';
import { type Node, signatureOf, subtreeOf } from '../dom/tree.ts';
import { steadyWords } from './text-template.ts';
import type { Sighting, Variation } from './variation.ts';

/** Whether base did the same with the same kind of element, at the same place. */
export function isSeenOnBase(finding: Finding, pairs: Pairs, proof: Sighting[]): boolean {
  if (finding.cause === 'order') return proof.some((sighting) => sighting.finding.cause === 'order');
  const [before, after] = neighboursOf(finding, pairs);
  return proof.some((sighting) => {
    const { cause, node } = sighting.finding;
    if (cause === 'order' || signatureOf(node) !== signatureOf(finding.node)) return false;
    const around = neighboursOf(sighting.finding, sighting.pairs);
    return node.content === finding.node.content || around[0] === before || around[1] === after;
  });
}

/** The matched siblings before and after it, as base's first capture has them. */
function neighboursOf({ node }: Finding, pairs: Pairs): (Node | undefined)[] {
  const siblings = node.parent?.children ?? [];
  const at = siblings.indexOf(node);
  const isMatched = (sibling: Node): boolean => pairs.of(sibling) !== undefined;
  return [siblings.slice(0, at).findLast(isMatched), siblings.slice(at).find(isMatched)].map(
    (sibling) => pairs.of(sibling)?.base,
  );
}

/** Whether the items of this kind in a list of base are others each time. */
export function isFeed(list: Node, signature: string, base: Variation): boolean {
  const items = list.children.filter((child) => signatureOf(child) === signature);
  const turnover = base
    .of(list, 'children')
    .map(({ finding }) => finding)
    .filter(({ node }) => signatureOf(node) === signature);
  const removed = new Set(turnover.filter(({ cause }) => cause === 'removed').map(({ node }) => node));
  const isRolling =
    items.length === list.children.length && removed.size > 0 && turnover.some(({ cause }) => cause === 'added');
  const replaced = items.filter((item) => removed.has(item) || isRewritten(item, base));
  return items.length > 1 && (isRolling || 2 * replaced.length > items.length);
}

/** Most of its text is other words each time. Numbers do not count: a table of live figures keeps its rows. */
function isRewritten(item: Node, base: Variation): boolean {
  let [varying, all] = [0, 0];
  for (const node of subtreeOf(item)) {
    const letters = node.text.replace(/\S*\d\S*|\s/g, '').length;
    const texts = base.textsOf(node);
    all += letters;
    if (texts.length > 1 && steadyWords(texts).length === 0) varying += letters;
  }
  return 2 * varying > all;
}

/** A label that every item of the feed has is no content of the feed. */
export function isLabelOfFeed({ base }: Pair, item: Node): boolean {
  const items = item.parent?.children.filter((sibling) => signatureOf(sibling) === signatureOf(item)) ?? [];
  return base.text !== '' && items.every((each) => subtreeOf(each).some(({ text }) => text === base.text));
}
