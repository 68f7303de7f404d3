import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { AssertionTable } from '../tables.ts';

const isSignedBy = (publicKey: string): RawBuilder<boolean> =>
  sql`split_part(credential -> 'proof' ->> 'verificationMethod', '#', 2) = ${publicKey}`;

export async function findLiveIdsSignedBy({ db }: Context, publicKey: string): Promise<string[]> {
  const rows = await db
    .selectFrom('assertions')
    .select('id')
    .where('revokedAt', 'is', null)
    .where(isSignedBy(publicKey))
    .execute();
  return rows.map(({ id }) => id);
}

export async function findListIdsSignedBy({ db }: Context, publicKey: string): Promise<string[]> {
  const rows = await db
    .selectFrom('statusLists')
    .select('id')
    .where(isSignedBy(publicKey))
    .execute();
  return rows.map(({ id }) => id);
}

export function findStoredAssertion(
  { db }: Context,
  id: string,
): Promise<Selectable<AssertionTable> | undefined> {
  return db.selectFrom('assertions').selectAll().where('id', '=', id).executeTakeFirst();
}
