// All that differs between two snapshots, whether or not it paints.
import type { Box } from '@visual-uat/contracts';
import { bySide, isDisplaced, type Pair, type Pairs, SIDES, type Side } from '../dom/pairs.ts';
import { depictionOf, type Node, shown, subtreeOf } from '../dom/tree.ts';
import { hasArea } from '../pixels/boxes.ts';
import { commonPairs } from '../sequences.ts';
import type { Finding } from './finding.ts';
import { areaOfElement, areaOfText, isMedia } from './properties.ts';
import { styleDeltas } from './style-deltas.ts';

export function domFindings(pairs: Pairs): Finding[] {
  const deltas = styleDeltas(pairs);
  return pairs.all.flatMap((pair) => {
    const { base, current: node } = pair;
    if (base.ignored !== node.ignored) {
      return { cause: 'ignoring', pair, node, areas: bySide((side) => subtreeOf(pair[side]).flatMap(areaOfElement)) };
    }
    const findings: Finding[] = [];
    if (base.text !== node.text)
      findings.push({ cause: 'text', pair, node, areas: bySide((side) => areaOfText(pair[side])) });
    if (depictionOf(base) !== depictionOf(node)) {
      findings.push({ cause: 'source', pair, node, areas: bySide((side) => areaOfElement(pair[side])) });
    }
    for (const delta of deltas.get(pair) ?? [])
      findings.push({ cause: 'style', delta, pair, node, areas: delta.areas });
    return [...findings, ...SIDES.flatMap((side) => unmatched(pair, side, pairs)), ...reordered(pair, pairs)];
  });
}

function unmatched(pair: Pair, side: Side, pairs: Pairs): Finding[] {
  const freeIn = (node: Node): Node[] => (pairs.of(node) ? [] : [node, ...node.children.flatMap(freeIn)]);
  // A wrapper around what was there already is named only for what it paints itself.
  const partsOf = (node: Node): Node[][] => {
    if (pairs.of(node)) return [];
    const free = freeIn(node);
    return free.length === node.size ? [free] : [[node], ...node.children.flatMap(partsOf)];
  };
  return pair[side].children.flatMap(partsOf).flatMap((nodes) => {
    const [node] = nodes;
    const areas = bySide((each): Box[] => (each === side ? nodes.flatMap(areaOfElement) : []));
    return node ? { cause: side === 'base' ? 'removed' : 'added', pair, node, areas } : [];
  });
}

function reordered(parent: Pair, pairs: Pairs): Finding[] {
  const seen = parent.children.filter(({ base, current }) => hasArea(base.extent) && hasArea(current.extent));
  const natives = seen.filter(({ base }) => pairs.homeOf(base.parent) === parent);
  const before = natives.toSorted((a, b) => a.base.index - b.base.index);
  const isInOrder = before.every((pair, index) => pair === natives[index]);
  const kept = new Set(isInOrder ? natives : commonPairs(before, natives).map(([index]) => before[index]));
  return seen
    .filter((pair) => !kept.has(pair))
    .map((pair) => {
      // One that stays where it is can only have come to the front, or gone behind.
      const areas = bySide((side) => (isDisplaced(pair) ? [] : shown(pair[side], [pair[side].extent])));
      return { cause: 'order', pair, node: pair.current, areas };
    });
}

/** The picture that an element is a part of, or the element. */
export function pictureAround(node: Node): Node {
  for (let holder: Node | undefined = node; holder; holder = holder.parent) if (isMedia(holder)) return holder;
  return node;
}
