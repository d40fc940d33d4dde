import Flatbush from 'flatbush';
import type { Rect } from './rectangles.ts';

/** Thousands of things in one place would each be compared with all the others. Past this average, searches find nothing. */
const MOST_HITS_A_SEARCH = 200;
const SPARE_HITS = 100_000;

export class SpatialIndex<Item extends { rect: Rect }> {
  private readonly tree: Flatbush | undefined;
  private hitsLeft = SPARE_HITS;

  constructor(private readonly items: Item[]) {
    if (items.length === 0) return;
    this.tree = new Flatbush(items.length);
    for (const { rect } of items) this.tree.add(rect.left, rect.top, rect.right, rect.bottom);
    this.tree.finish();
  }

  /** In the order in which they were given. */
  touching({ left, top, right, bottom }: Rect): Item[] {
    const hits = this.hitsLeft > 0 ? (this.tree?.search(left, top, right, bottom) ?? []) : [];
    this.hitsLeft += MOST_HITS_A_SEARCH - hits.length;
    return hits.sort((a, b) => a - b).flatMap((index) => this.items[index] ?? []);
  }
}
