import { AsyncLocalStorage } from 'node:async_hooks';
import type { Logger } from 'pino';
import { unavailable } from '../unavailable.ts';
import type { Connection, Engine } from './engine.ts';
import { Mutex } from './mutex.ts';
import { isStalePlan } from './prepared.ts';
import { Turns, TurnTaken } from './turns.ts';

const MOST_RETRIES = 3;

const isDeadlock = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === '40P01';

/** These apply to a transaction that begins, and not to work that joins an open one. */
interface TransactionOptions {
  /** The turn to wait for before beginning, when it is known. */
  turn?: string;
  /** Runs before the work. */
  prelude?: () => Promise<void>;
}

interface HeldTurn {
  end?: () => void;
}

interface OpenTransaction {
  connection: Connection;
  statements: Mutex;
  turn: HeldTurn;
  afterCommit: Set<() => void>;
  /** Timers started inside a transaction still see it after it has ended. */
  hasEnded: boolean;
}

export interface Transactions {
  /**
   * Runs the work in a transaction, or as part of the one that is already open. After a deadlock or
   * a wait for its turn it is run again, so what it does outside the database must bear repeating.
   */
  transaction: <Result>(
    work: () => Promise<Result>,
    options?: TransactionOptions,
  ) => Promise<Result>;
  /**
   * Call it before taking a lock that many may want. If another of this process's transactions has
   * that turn, this one is undone and waits without a connection. Only its first call counts.
   */
  takeTurn: (name: string) => Promise<void>;
  /** The open transaction's connection, or else one from the pool. */
  connect: () => Promise<Connection>;
  /** Calls back once the open transaction has committed, or at once when there is none. */
  afterCommit: (callback: () => void) => void;
}

/**
 * The transaction follows the async call chain rather than being passed around: on the embedded
 * engine's one connection, a query that missed it would wait for it for ever.
 */
export function createTransactions(engine: Engine, log: Logger): Transactions {
  const turns = new Turns();
  const storage = new AsyncLocalStorage<OpenTransaction>();
  const current = (): OpenTransaction | undefined => {
    const open = storage.getStore();
    return open?.hasEnded ? undefined : open;
  };

  async function attempt<Result>(work: () => Promise<Result>, turn: HeldTurn): Promise<Result> {
    const connection = await engine.connect();
    const open: OpenTransaction = {
      connection,
      statements: new Mutex(),
      turn,
      afterCommit: new Set(),
      hasEnded: false,
    };
    const end = async (command: 'commit' | 'rollback'): Promise<void> => {
      open.hasEnded = true;
      const release = await open.statements.acquire();
      await connection.query(command).finally(release);
    };
    try {
      await connection.query('begin');
      const result = await storage.run(open, work);
      await end('commit');
      for (const callback of open.afterCommit) callback();
      return result;
    } catch (error) {
      // Rolling back fails only on a lost connection, and the first error says more about that.
      await end('rollback').catch(() => {});
      throw error;
    } finally {
      connection.release();
    }
  }

  async function runInNew<Result>(
    work: () => Promise<Result>,
    { turn, prelude }: TransactionOptions = {},
  ): Promise<Result> {
    const held: HeldTurn = { end: turn ? await turns.wait(turn) : undefined };
    const whole = async (): Promise<Result> => {
      await prelude?.();
      return work();
    };
    try {
      for (let retries = 0; ;) {
        try {
          return await attempt(whole, held);
        } catch (error) {
          if (error instanceof TurnTaken) held.end = await turns.wait(error.turn);
          else if (!isDeadlock(error) && !isStalePlan(error)) throw error;
          else if (++retries > MOST_RETRIES) throw unavailable(error);
          else log.warn({ retries }, `${isDeadlock(error) ? 'deadlock' : 'stale plan'} retried`);
        }
      }
    } finally {
      held.end?.();
    }
  }

  return {
    transaction: (work, options) => (current() ? work() : runInNew(work, options)),
    async takeTurn(name) {
      const held = current()?.turn;
      if (!held || held.end) return;
      if (turns.isTaken(name)) throw new TurnTaken(name);
      held.end = await turns.wait(name);
    },
    async connect() {
      const open = current();
      if (!open) return engine.connect();
      return {
        query: (text, parameters) => open.connection.query(text, parameters),
        release: await open.statements.acquire(),
      };
    },
    afterCommit(callback) {
      const open = current();
      if (open) open.afterCommit.add(callback);
      else callback();
    },
  };
}

/** Runs one statement on a connection and gives the connection back. */
export async function queryOnce(
  connecting: Promise<Connection>,
  text: string,
  parameters?: readonly unknown[],
): ReturnType<Connection['query']> {
  const connection = await connecting;
  try {
    return await connection.query(text, parameters);
  } finally {
    connection.release();
  }
}
