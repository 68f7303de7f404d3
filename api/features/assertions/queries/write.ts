import type { Insertable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { AssertionTable } from '../tables.ts';

export async function insertAssertion(
  { db }: Context,
  assertion: Insertable<AssertionTable>,
): Promise<void> {
  await db.insertInto('assertions').values(assertion).execute();
}
