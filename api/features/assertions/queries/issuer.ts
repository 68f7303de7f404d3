import type { Context } from '#api/platform/context.ts';
import type { SigningKeyTable } from '../tables.ts';

/** Does nothing while there is a current key. */
export async function insertFirstSigningKey(
  { db, clock }: Context,
  key: Pick<SigningKeyTable, 'publicKey' | 'secretKey'>,
): Promise<void> {
  await db
    .insertInto('signingKeys')
    .values({ ...key, createdAt: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function getCurrentSigningKey({ db }: Context): Promise<SigningKeyTable> {
  return db
    .selectFrom('signingKeys')
    .selectAll()
    .where('retiredAt', 'is', null)
    .executeTakeFirstOrThrow();
}

/** Retired keys too: what they signed must stay verifiable. */
export async function listPublicKeys({ db }: Context): Promise<string[]> {
  const rows = await db
    .selectFrom('signingKeys')
    .select('publicKey')
    .orderBy('createdAt')
    .execute();
  return rows.map(({ publicKey }) => publicKey);
}

export async function rememberIdentity(
  { db }: Context,
  identity: { did: string; baseUrl: string },
): Promise<void> {
  await db
    .insertInto('issuerIdentities')
    .values(identity)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function isOurIdentity({ db }: Context, did: string): Promise<boolean> {
  return (
    (await db.selectFrom('issuerIdentities').select('did').where('did', '=', did).execute())
      .length > 0
  );
}
