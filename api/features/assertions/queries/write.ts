import type { Insertable, Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { AssertionTable } from '../tables.ts';

export async function insertAssertion(
  { db }: Context,
  assertion: Insertable<AssertionTable>,
): Promise<void> {
  await db.insertInto('assertions').values(assertion).execute();
}

/** Takes only the columns that are not signed. */
export async function changeAssertion(
  { db }: Context,
  id: string,
  changes: Pick<Updateable<AssertionTable>, 'revokedAt' | 'revocationReason' | 'isOnProfile'>,
): Promise<void> {
  await db.updateTable('assertions').set(changes).where('id', '=', id).execute();
}
