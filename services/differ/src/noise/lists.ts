// Noise in what a container holds: an advert that comes and goes, a shuffled list, a feed.
import type { Finding } from '../causes/finding.ts';
import { bySide, type Pair, type Pairs } from '../dom/pairs.ts';
import { type Node, signatureOf, subtreeOf } from '../dom/tree.ts';
import { steadyWords } from './text-template.ts';
import type { Sighting, Variation } from './variation.ts';

/** Whether base did the same with the same kind of element, at the same place. */
export function isSeenOnBase(finding: Finding, pairs: Pairs, proof: Sighting[]): boolean {
  if (finding.cause === 'order') return proof.some((sighting) => sighting.finding.cause === 'order');
  if (isOfEmptiedList(finding)) return false;
  const [before, after] = neighboursOf(finding, pairs);
  return proof.some((sighting) => {
    const { cause, node } = sighting.finding;
    if (cause === 'order' || signatureOf(node) !== signatureOf(finding.node)) return false;
    const around = neighboursOf(sighting.finding, sighting.pairs);
    return node.content === finding.node.content || around[0] === before || around[1] === after;
  });
}

function isOfEmptiedList({ cause, pair, node }: Finding): boolean {
  const isItem = (child: Node): boolean => signatureOf(child) === signatureOf(node);
  return cause === 'removed' && !pair.current.children.some(isItem) && pair.base.children.filter(isItem).length > 1;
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

export interface Feed {
  /** Its items come and go. Otherwise only those that were seen to be replaced are of the feed. */
  isRolling: boolean;
  replaced: Set<Node>;
}

/** When the items of this kind in a list are others each time on base, and current's are made in the same way. */
export function feedIn(list: Pair, signature: string, base: Variation): Feed | undefined {
  const { base: items, current } = bySide((side) =>
    list[side].children.filter((child) => signatureOf(child) === signature),
  );
  const turnover = base.of(list.base, 'children').filter(({ finding }) => signatureOf(finding.node) === signature);
  const [gone, come] = ['removed', 'added'].map((cause) => turnover.filter(({ finding }) => finding.cause === cause));
  const removed = new Set(gone?.map(({ finding }) => finding.node));
  const replaced = new Set(items.filter((item) => removed.has(item) || isRewritten(item, base)));
  const isMostlyReplaced = 2 * replaced.size > items.length;
  // An advert that another takes the place of moves nothing along.
  const placesOf = (sightings: Sighting[] = []): Set<Node | undefined> =>
    new Set(sightings.map(({ finding, pairs }) => neighboursOf(finding, pairs)[0]));
  const movesAlong = removed.size > 0 && [...placesOf(come)].some((place) => !placesOf(gone).has(place));
  const isList =
    items.length === list.base.children.length &&
    items.every((item) => item.classes !== '' || /^(li|tr|article|a)$/.test(item.tag));
  const isRolling = movesAlong ? items.length === list.base.children.length : isList && isMostlyReplaced;
  if (items.length < 2 || !(isRolling || isMostlyReplaced)) return undefined;
  const isMadeAlike =
    2 * current.length >= items.length && !lacksPartOf(current, items) && !lacksPartOf(items, current);
  return isMadeAlike ? { isRolling, replaced } : undefined;
}

/** Whether all of `others` have an element or a label that none of `items` has. */
function lacksPartOf(items: Node[], others: Node[]): boolean {
  const partsOf = (item: Node): string[] => subtreeOf(item).flatMap(({ tag, text }) => [tag, `${tag} ${text}`]);
  const present = new Set(items.flatMap(partsOf));
  const [first = [], ...rest] = others.map(partsOf);
  return rest.length > 0 && first.some((part) => !present.has(part) && rest.every((parts) => parts.includes(part)));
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
