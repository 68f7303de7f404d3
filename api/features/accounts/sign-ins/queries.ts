import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { among } from '#api/platform/db/conditions.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import { signedInUser, signInOf, type UserActor } from '#domain/access/actor.ts';
import { rolesUnder } from '#domain/access/assurance.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import type { SignIns } from '#domain/accounts/sign-ins.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { after, type Instant } from '#domain/platform/time.ts';
import { HAS_FACTOR, isLive } from '../../security/queries.ts';
import { VALIDATED_ROLES } from '../../users/held-roles/queries.ts';
import type { SessionTable } from '../tables.ts';

export async function insertSession(
  { db }: Context,
  session: Insertable<SessionTable>,
): Promise<void> {
  await db.insertInto('sessions').values(session).execute();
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

const readSessions = batchRead(({ db, clock }, ids) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .crossJoin('securitySettings')
    .select([
      'userId',
      'institutionId',
      'requirePasswordChange',
      'method',
      'provedAt',
      'signInRequirement',
    ])
    .select([VALIDATED_ROLES.as('held'), HAS_FACTOR.as('hasFactor')])
    .where(among('sessions.id', ids))
    .where(isLive(clock.now())),
);

export async function findSessionActor(ctx: Context, id: string): Promise<UserActor | undefined> {
  const [row] = await readSessions(ctx, [id]);
  if (!row) return undefined;
  const { held, hasFactor, method, provedAt, signInRequirement, ...user } = row;
  const assurance = {
    hasShownFactor: hasFactor && provedAt !== null,
    isFromUniversity: method === 'University',
  };
  const roles = rolesUnder(signInRequirement, assurance, held);
  const isFresh = provedAt !== null && ctx.clock.now() <= after(provedAt, LIFETIMES.freshProof);
  const signIn = {
    ...assurance,
    id,
    needsFreshProof: hasFactor && !isFresh,
    unmetRequirement: roles.length < held.length ? signInRequirement : null,
  };
  return { kind: 'user', ...user, roles, signIn };
}

export async function updateSession(
  { db }: Context,
  id: string,
  changes: Partial<Pick<SessionTable, 'provedAt' | 'refreshedAt'>>,
): Promise<void> {
  await db.updateTable('sessions').set(changes).where('id', '=', id).execute();
}

export async function findSignIns({ db, clock, actor }: Context): Promise<SignIns> {
  const now = clock.now();
  const rows = await db
    .selectFrom('sessions')
    .select(['id as signInId', 'method', 'device', 'createdAt as startedAt'])
    .select([
      sql<boolean>`id = ${signInOf(actor).id}`.as('isCurrent'),
      sql<Instant>`coalesce(refreshed_at, created_at)`.as('lastActiveAt'),
      sql<number>`count(*) over ()`.as('totalCount'),
    ])
    .where('userId', '=', signedInUser(actor).userId)
    .where(isLive(now))
    .where(
      sql<boolean>`exists (select from refresh_tokens where session_id = sessions.id and expires_at > ${now})`,
    )
    .orderBy('isCurrent', 'desc')
    .orderBy('lastActiveAt', 'desc')
    .orderBy('id')
    .limit(LIMITS.pageSize)
    .execute();
  return { latest: rows, totalCount: rows[0]?.totalCount ?? 0 };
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
    .where(isLive(now))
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
    sql`not ${isLive(clock.now())} or not exists (select from refresh_tokens where session_id = sessions.id)`,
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
