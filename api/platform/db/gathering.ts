interface Waiting<Item, Result> {
  item: Item;
  settle: (result: Promise<Result>) => void;
}

/** Begins a group's work, and gives each item's result in their order. */
type Handle<Item, Result> = (items: Item[]) => Promise<Result>[];

/** Those that come under one name while others are being handled are handled together next, in order. */
export class Gathering<Item, Result> {
  readonly #queues = new Map<string, Waiting<Item, Result>[]>();
  readonly #most: number;
  readonly #handle: Handle<Item, Result>;

  constructor(most: number, handle: Handle<Item, Result>) {
    this.#most = most;
    this.#handle = handle;
  }

  join(name: string, item: Item): Promise<Result> {
    return new Promise((settle) => {
      const queue = this.#queues.get(name);
      if (queue) queue.push({ item, settle });
      else void this.#workThrough(name, [{ item, settle }]);
    });
  }

  async #workThrough(name: string, queue: Waiting<Item, Result>[]): Promise<void> {
    this.#queues.set(name, queue);
    while (queue.length > 0) {
      const group = queue.splice(0, this.#most);
      const results = this.#handle(group.map(({ item }) => item));
      results.forEach((result, index) => group[index]?.settle(result));
      await Promise.allSettled(results);
    }
    this.#queues.delete(name);
  }
}
