import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import type { Identity } from '#domain/federation/contract.ts';
import type { StoredIdentity } from '../tables.ts';

export async function lockIdentitiesSharing(
  { db }: Context,
  { issuer, identifiers }: Pick<StoredIdentity, 'issuer' | 'identifiers'>,
): Promise<StoredIdentity[]> {
  const sharing = db
    .selectFrom('identities')
    .selectAll()
    .where('issuer', '=', issuer)
    .where(sql<boolean>`identifiers && ${identifiers}::text[]`)
    .orderBy('id');
  // Their people first, as an erasure takes them.
  for (const { userId } of await sharing.execute()) await holdPerson(db, userId);
  return sharing.forUpdate().execute();
}

export async function updateIdentity(
  { db }: Context,
  id: string,
  changes: Partial<StoredIdentity>,
): Promise<void> {
  await db.updateTable('identities').set(changes).where('id', '=', id).execute();
}

export function findIdentities({ db }: Context, userId: string): Promise<Identity[]> {
  return db
    .selectFrom('identities')
    .leftJoin('institutions', 'institutions.id', 'identities.institutionId')
    .select([
      'identities.id as identityId',
      'institutions.name as institutionName',
      'linkedAt',
      'studentIdentifier',
    ])
    .where('userId', '=', userId)
    .orderBy('linkedAt')
    .orderBy('identities.id')
    .execute();
}

export async function insertIdentity({ db }: Context, identity: StoredIdentity): Promise<void> {
  await db.insertInto('identities').values(identity).execute();
}

export async function deleteIdentity({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('identities').where('id', '=', id).execute();
}

/** The holder of an assertion, if it is their first and only a university can sign them in. */
export async function findDependentHolderId(
  { db }: Context,
  assertionId: string,
): Promise<string | undefined> {
  const { rows } = await sql<{ id: string }>`
    select users.id from assertions join users on users.id = holder_id
    where assertions.id = ${assertionId} and password_hash is null
      and exists (select from identities where user_id = users.id)
      and (select count(*) from assertions where holder_id = users.id) = 1`.execute(db);
  return rows[0]?.id;
}
