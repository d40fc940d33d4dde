import type { Box } from '@visual-uat/contracts';
import type { BySide, Pair } from '../dom/pairs.ts';
import type { Node } from '../dom/tree.ts';
import type { Delta } from './style-deltas.ts';

type Cause =
  | { cause: 'text' | 'source' | 'ignoring' }
  | { cause: 'style'; delta: Delta }
  /** One side has `node`, in `pair`. */
  | { cause: 'added' | 'removed' }
  /** `pair` has another place among its siblings, or another parent. */
  | { cause: 'order' }
  /** The rest were seen on the page, and nothing in the snapshots is behind them. */
  | { cause: 'geometry' | 'font' | 'pixels' };

/** One difference between two pages, before it is put into words. */
export type Finding = Cause & {
  pair: Pair;
  /** The element, as current has it if it does. */
  node: Node;
  /** The pixels that it answers for. */
  areas: BySide<Box[]>;
};
