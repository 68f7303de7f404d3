import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import type { UserActor } from '#domain/access/actor.ts';
import type { Instant } from '#domain/platform/time.ts';
import { VALIDATED_ROLES } from '../users/held-roles/queries.ts';
import type { UserTable } from '../users/tables.ts';

/** An invited account is unconfirmed too, but has no password, and no stranger may replace it. */
const IS_SIGN_UP = sql<boolean>`users.confirmed_at is null and users.password_hash is not null`;

/** Replaces an unconfirmed sign-up with the same address. Gives no id when the address is taken. */
export async function upsertSignUp(
  { db }: Context,
  user: Insertable<UserTable>,
): Promise<string | undefined> {
  const { id: _, ...replacement } = user;
  const row = await db
    .insertInto('users')
    .values(user)
    .onConflict((conflict) => conflict.column('email').doUpdateSet(replacement).where(IS_SIGN_UP))
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

/** Replaces any unconfirmed account's name and password. Gives no id when the address is confirmed. */
export async function upsertInvitee(
  { db, clock }: Context,
  {
    id,
    institutionId,
    ...person
  }: Pick<UserTable, 'id' | 'email' | 'name' | 'surname' | 'language' | 'institutionId'>,
): Promise<string | undefined> {
  const row = await db
    .insertInto('users')
    .values({ ...person, id, institutionId, sendNotifications: true, createdAt: clock.now() })
    .onConflict((conflict) =>
      conflict
        .column('email')
        .doUpdateSet({
          ...person,
          passwordHash: null,
          institutionId: sql`coalesce(users.institution_id, excluded.institution_id)`,
        })
        .where('users.confirmedAt', 'is', null),
    )
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

export async function deleteSignUp({ db }: Context, email: string): Promise<void> {
  await db.deleteFrom('users').where('email', '=', email).where(IS_SIGN_UP).execute();
}

/** Holds only if the password is still the one that the link was made for. */
export async function markConfirmed(
  { db, clock }: Context,
  { id, passwordHash, institutionId }: Pick<UserTable, 'id' | 'passwordHash' | 'institutionId'>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set({ confirmedAt: clock.now(), institutionId })
    .where((where) => where.and({ id, passwordHash, confirmedAt: null }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function insertSession(
  { db, clock }: Context,
  id: string,
  userId: string,
): Promise<void> {
  await db.insertInto('sessions').values({ id, userId, createdAt: clock.now() }).execute();
}

export async function deleteSession({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

export async function deleteSessionsOf(
  { db }: Context,
  userId: string,
  keptId = '',
): Promise<void> {
  await db.deleteFrom('sessions').where('userId', '=', userId).where('id', '<>', keptId).execute();
}

export async function findSessionActor(
  { db }: Context,
  sessionId: string,
): Promise<UserActor | undefined> {
  const row = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['userId', 'institutionId', 'requirePasswordChange', VALIDATED_ROLES.as('roles')])
    .where('sessions.id', '=', sessionId)
    .executeTakeFirst();
  return row && { kind: 'user', ...row };
}

export async function insertRefreshToken(
  { db }: Context,
  token: { hash: string; sessionId: string; expiresAt: Instant },
): Promise<void> {
  await db.insertInto('refreshTokens').values(token).execute();
}

/** Locks the token's sign-in, notes the token's first use, and says when that was. */
export async function spendRefreshToken(
  { db, clock }: Context,
  hash: string,
): Promise<{ sessionId: string; userId: string; firstUsedAt: Instant } | undefined> {
  const now = clock.now();
  const session = await db
    .selectFrom('refreshTokens')
    .innerJoin('sessions', 'sessions.id', 'refreshTokens.sessionId')
    .select(['sessionId', 'userId'])
    .where('hash', '=', hash)
    .where('expiresAt', '>', now)
    .forUpdate('sessions')
    .executeTakeFirst();
  if (!session) return undefined;

  const { usedAt } = await db
    .updateTable('refreshTokens')
    .set({ usedAt: sql`coalesce(used_at, ${now})` })
    .where('hash', '=', hash)
    .returning('usedAt')
    .executeTakeFirstOrThrow();
  return { ...session, firstUsedAt: usedAt ?? now };
}

export async function deleteExpiredSessions({ db, clock }: Context): Promise<void> {
  await deleteInBatches(db, 'refreshTokens', sql`expires_at <= ${clock.now()}`);
  await deleteInBatches(
    db,
    'sessions',
    sql`not exists (select from refresh_tokens where session_id = sessions.id)`,
  );
}

export async function findSessionStart({ db }: Context, id: string): Promise<Instant | undefined> {
  const row = await db
    .selectFrom('sessions')
    .select('createdAt')
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.createdAt;
}
