import { Refusal } from '#domain/platform/errors.ts';

/** Hands one turn at a time to those who ask, in order. */
export class Mutex {
  #isHeld = false;
  readonly #waiting = new Set<() => void>();

  /** Resolves to the function that ends the turn. */
  async acquire(timeoutMs?: number): Promise<() => void> {
    if (this.#isHeld) await this.#waitForTurn(timeoutMs);
    this.#isHeld = true;
    return () => {
      const [next] = this.#waiting;
      if (next) next();
      else this.#isHeld = false;
    };
  }

  #waitForTurn(timeoutMs?: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const take = (): void => {
        this.#waiting.delete(take);
        clearTimeout(timer);
        resolve();
      };
      const giveUp = (): void => {
        this.#waiting.delete(take);
        reject(new Refusal('UNAVAILABLE'));
      };
      const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs);
      this.#waiting.add(take);
    });
  }
}
