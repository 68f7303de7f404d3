import type { Engine } from './engine.ts';

/**
 * Makes processes that start together take turns. Starting is several transactions, and pg-boss
 * fails when two of them install its schema at once.
 */
export async function inStartTurn<Result>(
  engine: Engine,
  start: () => Promise<Result>,
): Promise<Result> {
  // The embedded engine has one process, and no second connection to hold a lock with.
  if (engine.kind !== 'postgres') return start();

  const holder = await engine.connect();
  try {
    await holder.query(`begin; select pg_advisory_xact_lock(hashtext('campus start'))`);
    return await start();
  } finally {
    await holder.query('rollback').finally(() => holder.release());
  }
}
