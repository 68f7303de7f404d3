import { AsyncLocalStorage } from 'node:async_hooks';
import type { Connection, Engine } from './engine.ts';
import { Mutex } from './mutex.ts';

interface OpenTransaction {
  connection: Connection;
  turns: Mutex;
  afterCommit: Set<() => void>;
  /** Timers started inside a transaction still see it after it has ended. */
  hasEnded: boolean;
}

export interface Transactions {
  /** Runs the work in a transaction, or as part of the one that is already open. */
  transaction: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** The open transaction's connection, or else one from the pool. */
  connect: () => Promise<Connection>;
  /** Calls back once the open transaction has committed, or at once when there is none. */
  afterCommit: (callback: () => void) => void;
}

/**
 * The transaction follows the async call chain rather than being passed around: on the embedded
 * engine's one connection, a query that missed it would wait for it for ever.
 */
export function createTransactions(engine: Engine): Transactions {
  const storage = new AsyncLocalStorage<OpenTransaction>();
  const current = (): OpenTransaction | undefined => {
    const open = storage.getStore();
    return open?.hasEnded ? undefined : open;
  };

  async function runInNew<Result>(work: () => Promise<Result>): Promise<Result> {
    const connection = await engine.connect();
    const open: OpenTransaction = {
      connection,
      turns: new Mutex(),
      afterCommit: new Set(),
      hasEnded: false,
    };
    const end = async (command: 'commit' | 'rollback'): Promise<void> => {
      open.hasEnded = true;
      const release = await open.turns.acquire();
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

  return {
    transaction: (work) => (current() ? work() : runInNew(work)),
    async connect() {
      const open = current();
      if (!open) return engine.connect();
      return {
        query: (text, parameters) => open.connection.query(text, parameters),
        release: await open.turns.acquire(),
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
