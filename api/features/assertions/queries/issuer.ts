import type { Context } from '#api/platform/context.ts';
import { keepInstallationValue, readInstallationValue } from '#api/platform/db/installation.ts';
import { lockByName, shareLockByName } from '#api/platform/db/upkeep.ts';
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

export function getSigningKey({ db }: Context, publicKey: string): Promise<SigningKeyTable> {
  return db
    .selectFrom('signingKeys')
    .selectAll()
    .where('publicKey', '=', publicKey)
    .executeTakeFirstOrThrow();
}

export async function lockSigningKeys({ db }: Context): Promise<void> {
  await lockByName(db, 'signing keys');
}

/** For whoever is about to sign, so that no key is disowned before what it signed has committed. */
export async function holdSigningKeys({ db }: Context): Promise<void> {
  await shareLockByName(db, 'signing keys');
}

export async function markDisowned({ db, clock }: Context, publicKey: string): Promise<void> {
  await db
    .updateTable('signingKeys')
    .set({ disownedAt: clock.now() })
    .where((where) => where.and({ publicKey, disownedAt: null }))
    .execute();
}

export async function retireSigningKey({ db, clock }: Context): Promise<void> {
  await db
    .updateTable('signingKeys')
    .set({ retiredAt: clock.now() })
    .where('retiredAt', 'is', null)
    .execute();
}

export function describeSigningKeys({
  db,
}: Context): Promise<Omit<SigningKeyTable, 'secretKey'>[]> {
  return db
    .selectFrom('signingKeys')
    .select(['publicKey', 'createdAt', 'retiredAt', 'disownedAt'])
    .orderBy('retiredAt', 'desc')
    .execute();
}

/** Retired keys too: what they signed must stay verifiable, unless they were disowned. */
export async function listPublicKeys({ db }: Context): Promise<string[]> {
  const rows = await db
    .selectFrom('signingKeys')
    .select('publicKey')
    .where('disownedAt', 'is', null)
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

const confirmationOf = (publicUrl: string): string => `confirmation of ${publicUrl}`;

export async function keepAddressConfirmed({ db, config, clock }: Context): Promise<void> {
  await keepInstallationValue(db, confirmationOf(config.publicUrl), clock.now());
}

export async function isAddressConfirmed({ db, config }: Context): Promise<boolean> {
  return (
    config.isDemo ||
    (await readInstallationValue(db, confirmationOf(config.publicUrl))) !== undefined
  );
}
