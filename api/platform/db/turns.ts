import { Mutex } from './mutex.ts';

/** A queue for each name, in this process. */
export class Turns {
  readonly #queues = new Map<string, { mutex: Mutex; length: number }>();

  isTaken(name: string): boolean {
    return this.#queues.has(name);
  }

  /** Resolves to the function that ends the turn. */
  async wait(name: string): Promise<() => void> {
    const queue = this.#queues.get(name) ?? { mutex: new Mutex(), length: 0 };
    this.#queues.set(name, queue);
    queue.length += 1;
    // No timeout: the queue moves, and giving up on a long one would cost someone their place.
    const release = await queue.mutex.acquire();
    return () => {
      queue.length -= 1;
      if (queue.length === 0) this.#queues.delete(name);
      release();
    };
  }
}

/** Ends a transaction that must wait for its turn, so that it waits without a connection. */
export class TurnTaken extends Error {
  readonly turn: string;

  constructor(turn: string) {
    super(`Another transaction has the turn of ${turn}`);
    this.turn = turn;
  }
}
