interface Batch<Item> {
  items: Item[];
  done: Promise<void>;
}

/** Works on one batch of a key at a time. What comes meanwhile makes up the next, so a busy key costs less an item. */
export class Batches<Item> {
  private readonly gathering = new Map<string, Batch<Item>>();
  private readonly latest = new Map<string, Promise<unknown>>();

  constructor(private readonly work: (key: string, items: Item[]) => Promise<void>) {}

  /** Settles as the work on the item's batch does. */
  add(key: string, item: Item): Promise<void> {
    const batch = this.gathering.get(key) ?? this.open(key);
    batch.items.push(item);
    return batch.done;
  }

  private open(key: string): Batch<Item> {
    const items: Item[] = [];
    const done = Promise.resolve(this.latest.get(key)).then(() => {
      this.gathering.delete(key);
      return this.work(key, items);
    });
    const over: Promise<unknown> = Promise.allSettled([done]).then(
      () => this.latest.get(key) === over && this.latest.delete(key),
    );
    this.latest.set(key, over);
    this.gathering.set(key, { items, done });
    return { items, done };
  }
}
