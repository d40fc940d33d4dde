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

const pathOf = (node: Node): string => lineageOf(node).map(signatureOf).join(' ');

export class Variation {
  private readonly byNode: Map<Node, Sighting[]>;
  private readonly paths: Set<string>;

  constructor(readonly sightings: Sighting[]) {
    this.byNode = groupsOf(sightings, ({ finding }) => anchorOf(finding).base);
    this.paths = new Set(sightings.map(({ finding }) => `${aspectOf(finding)} ${pathOf(anchorOf(finding).base)}`));
  }

  of(node: Node, aspect: string): Sighting[] {
    return (this.byNode.get(node) ?? []).filter(({ finding }) => aspectOf(finding) === aspect);
  }

  /** The same part of another item of a list varies. This one may have come out the same by chance. */
  hasCousinOf(node: Node, aspect: string): boolean {
    return this.paths.has(`${aspect} ${pathOf(node)}`);
  }

  textsOf(node: Node): string[] {
    return [node.text, ...this.of(node, 'text').map(({ finding }) => finding.pair.current.text)];
  }
}
