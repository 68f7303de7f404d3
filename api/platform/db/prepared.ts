import { LRUCache } from 'lru-cache';

/** PostgreSQL keeps a plan of some hundred kB for each, on each connection. */
const MOST_PREPARED = 150;
const USES_BEFORE_PREPARING = 3;

/** How many rows these find depends on the words, so each use needs a plan of its own. */
const SEARCHES = /\bcontaining\(|::tsquery| like \$/;

/** Names the statements that one connection runs often, so that PostgreSQL need not plan them again. */
export class StatementNames {
  readonly #names = new Map<string, string>();
  readonly #uses = new LRUCache<string, number>({ max: 4 * MOST_PREPARED });
  #given = 0;

  /** Undefined for a statement that is to be planned afresh. */
  nameOf(text: string): string | undefined {
    const known = this.#names.get(text);
    if (known || this.#given >= MOST_PREPARED || SEARCHES.test(text)) return known;
    const uses = (this.#uses.get(text) ?? 0) + 1;
    this.#uses.set(text, uses);
    if (uses < USES_BEFORE_PREPARING) return undefined;
    const name = `campus_${(this.#given += 1)}`;
    this.#names.set(text, name);
    return name;
  }

  forgetAll(): void {
    this.#names.clear();
    this.#uses.clear();
  }
}

/** A migration has changed the columns that a prepared statement gives. */
export const isStalePlan = (error: unknown): boolean =>
  error instanceof Error && 'routine' in error && error.routine === 'RevalidateCachedQuery';
