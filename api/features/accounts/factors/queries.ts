import { type Insertable, type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { after } from '#domain/platform/time.ts';
import type { FactorTable } from '../tables.ts';

export type Factor = Selectable<FactorTable>;

/** Oldest first, with any app that is still being set up. */
export function findFactorRows({ db }: Context, userId: string): Promise<Factor[]> {
  return db
    .selectFrom('factors')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
}

export async function findFactors(ctx: Context, userId: string): Promise<Factor[]> {
  return (await findFactorRows(ctx, userId)).filter(({ addedAt }) => addedAt !== null);
}

export async function hasFactor(ctx: Context, userId: string): Promise<boolean> {
  return (await findFactors(ctx, userId)).length > 0;
}

export function findPasskey({ db }: Context, credentialId: string): Promise<Factor | undefined> {
  return db
    .selectFrom('factors')
    .selectAll()
    .where('credentialId', '=', credentialId)
    .executeTakeFirst();
}

/** False for a passkey that some account has already. */
export async function insertFactor(
  { db }: Context,
  factor: Insertable<FactorTable>,
): Promise<boolean> {
  const inserted = await db
    .insertInto('factors')
    .values(factor)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  return inserted.length > 0;
}

export async function markAdded(
  { db, clock }: Context,
  id: string,
  counter: number,
): Promise<void> {
  await db
    .updateTable('factors')
    .set({ addedAt: clock.now(), counter })
    .where('id', '=', id)
    .execute();
}

/** One statement, so that of two uses at once only one passes. Many passkeys always count 0. */
export async function advanceCounter(
  { db, clock }: Context,
  id: string,
  counter: number,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('factors')
    .set({ counter, lastUsedAt: clock.now() })
    .where('id', '=', id)
    .where('counter', counter === 0 ? '=' : '<', counter)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function deleteFactors({ db }: Context, factors: readonly Factor[]): Promise<void> {
  for (const { id } of factors) await db.deleteFrom('factors').where('id', '=', id).execute();
}

export async function deleteAbandonedSetups({ db, clock }: Context): Promise<void> {
  const before = after(clock.now(), -LIFETIMES.authenticatorSetup);
  await deleteInBatches(db, 'factors', sql`added_at is null and created_at < ${before}`);
}

export async function replaceRecoveryCodes(
  { db, clock }: Context,
  userId: string,
  hashes: readonly string[],
): Promise<void> {
  await db.deleteFrom('recoveryCodes').where('userId', '=', userId).execute();
  const rows = hashes.map((hash) => ({ hash, userId, createdAt: clock.now() }));
  if (rows.length > 0) await db.insertInto('recoveryCodes').values(rows).execute();
}

export async function deleteRecoveryCode(
  { db }: Context,
  userId: string,
  hash: string,
): Promise<boolean> {
  const deleted = await db
    .deleteFrom('recoveryCodes')
    .where((where) => where.and({ userId, hash }))
    .returning('hash')
    .execute();
  return deleted.length > 0;
}

export async function countRecoveryCodes({ db }: Context, userId: string): Promise<number> {
  return (
    await db.selectFrom('recoveryCodes').select('hash').where('userId', '=', userId).execute()
  ).length;
}
