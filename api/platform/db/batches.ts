import { sql } from 'kysely';
import type { Condition } from './conditions.ts';
import type { Db, Tables } from './tables.ts';

/** How many rows a sweep changes in one transaction, so that requests get their turn in between. */
export const SWEEP_BATCH = 500;

/** Repeats a step, which says how many items it handled, until a batch comes out short. */
export async function inBatches(step: () => Promise<number>): Promise<void> {
  for (let handled = SWEEP_BATCH; handled === SWEEP_BATCH;) handled = await step();
}

export function deleteInBatches(db: Db, table: keyof Tables, where: Condition): Promise<void> {
  return inBatches(async () => {
    const { rows } = await sql`
      delete from ${sql.table(table)} where ctid = any(array(
        select ctid from ${sql.table(table)} where ${where} limit ${SWEEP_BATCH}))
      returning true`.execute(db);
    return rows.length;
  });
}
