import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Identity } from '#domain/federation/contract.ts';
import type { StoredIdentity } from '../tables.ts';

export async function findIdentityOwnerId(
  { db }: Context,
  { issuer, subject }: Pick<StoredIdentity, 'issuer' | 'subject'>,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('identities')
    .select('userId')
    .where((where) => where.and({ issuer, subject }))
    .executeTakeFirst();
  return row?.userId;
}

export function findIdentities({ db }: Context, userId: string): Promise<Identity[]> {
  return db
    .selectFrom('identities')
    .leftJoin('institutions', 'institutions.id', 'identities.institutionId')
    .select(['identities.id as identityId', 'institutions.name as institutionName', 'linkedAt'])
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
