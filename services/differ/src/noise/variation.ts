// How one side differs from itself: its first capture against each of its others.
import type { Finding } from '../causes/finding.ts';
import type { Pairs } from '../dom/pairs.ts';
import { lineageOf, type Node, signatureOf } from '../dom/tree.ts';
import { groupsOf } from '../sequences.ts';

export interface Sighting {
  /** Its base is the side's first capture. */
  finding: Finding;
  pairs: Pairs;
  /** Seen on a page that was left to run on, and not on another run of the steps. */
  later: boolean;
}

/** What about an element varies. Findings of one aspect can prove one another to be noise. */
export function aspectOf(finding: Finding): string {
  switch (finding.cause) {
    case 'style':
      return `style ${finding.delta.property.replace(/-(top|right|bottom|left)\b/, '')}`;
    case 'added':
    case 'removed':
    case 'order':
      return 'children';
    case 'source':
    case 'font':
      return 'pixels';
    default:
      return finding.cause;
  }
}

/** A change of order belongs to the list. */
export const anchorOf = ({ cause, pair }: Finding): Finding['pair'] => (cause === 'order' && pair.parent) || pair;

/** The same for the same part of each item of a list. Plain siblings, such as a page's paragraphs, are no list. */
function pathOf(node: Node): string {
  const isItem = node.classes !== '' || /^(li|tr)$/.test(node.tag) || 'fill' in node.style;
  return `${isItem ? '' : node.parent?.children.indexOf(node)} ${lineageOf(node).map(signatureOf).join(' ')}`;
}

/** The values that an aspect was seen to take. */
export function valuesOf(finding: Finding): string[] {
  if (finding.cause === 'style') return [finding.delta.from, finding.delta.to];
  return finding.cause === 'text' ? [finding.pair.base.text, finding.pair.current.text] : [];
}

export class Variation {
  private readonly byNode: Map<Node, Sighting[]>;
  private readonly byPath: Map<string, Sighting[]>;

  constructor(readonly sightings: Sighting[]) {
    this.byNode = groupsOf(sightings, ({ finding }) => anchorOf(finding).base);
    this.byPath = groupsOf(sightings, ({ finding }) => `${aspectOf(finding)} ${pathOf(anchorOf(finding).base)}`);
  }

  of(node: Node, aspect: string): Sighting[] {
    return (this.byNode.get(node) ?? []).filter(({ finding }) => aspectOf(finding) === aspect);
  }

  /** Where it, or the same part of another item of its list, varies. This one may have come out the same by chance. */
  cousinsOf(node: Node, aspect: string): Sighting[] {
    return this.byPath.get(`${aspect} ${pathOf(node)}`) ?? [];
  }

  textsOf(node: Node): string[] {
    return [node.text, ...this.of(node, 'text').map(({ finding }) => finding.pair.current.text)];
  }
}
