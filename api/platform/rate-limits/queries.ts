import { sql } from 'kysely';
import { after, type Instant } from '#domain/platform/time.ts';
import type { Context } from '../context.ts';

interface Counter {
  key: string;
  count: number;
  resetsAt: Instant;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    rateCounters: Counter;
  }
}

/** One statement, so that callers who arrive together, in any process, each get their own count. */
export function incrementCounter(
  { db, clock }: Context,
  key: string,
  windowMs: number,
): Promise<Counter> {
  const isOver = sql`rate_counters.resets_at <= ${clock.now()}`;
  return db
    .insertInto('rateCounters')
    .values({ key, count: 1, resetsAt: after(clock.now(), windowMs) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${isOver} then 1 else rate_counters.count + 1 end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else rate_counters.resets_at end`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function decrementCounter({ db }: Context, key: string): Promise<void> {
  await db
    .updateTable('rateCounters')
    .set({ count: sql`greatest(count - 1, 0)` })
    .where('key', '=', key)
    .execute();
}

export async function deleteExpiredCounters({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('rateCounters').where('resetsAt', '<=', clock.now()).execute();
}
