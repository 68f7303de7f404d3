import { type RawBuilder, type Selectable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  among,
  amongIfAny,
  equals,
  hasWords,
  isLocalTo,
  NEVER,
} from '#api/platform/db/conditions.ts';
import { byText, paginate } from '#api/platform/db/paginate.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import { type Actor, institutionIdOf, type UserActor, userIdOf } from '#domain/access/actor.ts';
import type { ActionOf } from '#domain/access/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, foundOne } from '#domain/platform/errors.ts';
import type { Page } from '#domain/platform/paging.ts';
import { RESERVED_ROLES } from '#domain/roles/vocabulary.ts';
import {
  privateFields,
  profileFields,
  type User,
  type userEndpoints,
} from '#domain/users/contract.ts';
import { userPolicy } from '#domain/users/policy.ts';
import type { UserStatus } from '#domain/users/vocabulary.ts';
import { imageOf } from '../files/addresses.ts';
import { institutionRow, toInstitution } from '../institutions/queries.ts';
import { HAS_FACTOR, maySearchPeople } from '../security/queries.ts';
import { roleRows, toUserRole, VALIDATED_ROLES } from './held-roles/queries.ts';
import type { UserTable } from './tables.ts';

export type Account = Selectable<UserTable>;

export const userAccess = policySql(userPolicy, (actor) => ({
  self: equals('users.id', userIdOf(actor)),
  other: sql<boolean>`not ${equals('users.id', userIdOf(actor))}`,
  confirmed: sql<boolean>`users.confirmed_at is not null`,
  active: sql<boolean>`users.suspended_at is null`,
  unerased: sql<boolean>`users.erased_at is null`,
  public: sql<boolean>`users.is_profile_public`,
  listed: sql<boolean>`users.is_listed`,
  local: equals('users.institution_id', institutionIdOf(actor)),
  ordinary: sql<boolean>`not (${VALIDATED_ROLES} && ${RESERVED_ROLES}::text[])`,
}));

export const FULL_NAME = sql<string>`users.name || ' ' || users.surname`;

export const BY_NAME = { Name: { ...byText('users.name'), key: sql`(${FULL_NAME})` } };

const STATUS = sql<UserStatus>`case
  when users.suspended_at is not null then 'Suspended'
  when users.confirmed_at is null then 'Unconfirmed' else 'Active' end`;

const nulls = (fields: object): object =>
  Object.fromEntries(Object.keys(fields).map((name) => [name, null]));
const HIDDEN = { profile: nulls(profileFields), private: nulls(privateFields) };

const readUsers = batchRead(({ db, actor }, ids) =>
  db
    .selectFrom('users')
    .selectAll()
    .select([
      STATUS.as('status'),
      HAS_FACTOR.as('hasFactor'),
      institutionRow('users.institution_id').as('institution'),
      roleRows(actor).as('userRoles'),
      userAccess.traits(actor).as('traits'),
    ])
    .where(among('id', ids))
    .where(userAccess.visibleTo(actor)),
);

export async function findUsers(ctx: Context, ids: readonly string[]): Promise<User[]> {
  const { actor } = ctx;
  const rows = await readUsers(ctx, ids);
  return rows.map(({ passwordHash, avatarId, ...row }) => {
    const allowedActions = userPolicy.allowedActions(actor, row);
    return {
      ...row,
      userId: row.id,
      institution: row.institution && toInstitution(ctx, row.institution),
      avatar: imageOf(ctx, avatarId),
      userRoles: row.userRoles.map((role) => toUserRole(actor, role)),
      isErased: row.erasedAt !== null,
      hasPassword: passwordHash !== null,
      allowedActions,
      ...(!allowedActions.includes('viewProfile') && HIDDEN.profile),
      ...(!allowedActions.includes('viewPrivate') && HIDDEN.private),
    };
  });
}

export async function getUser(ctx: Context, id: string): Promise<User> {
  return foundOne(await findUsers(ctx, [id]));
}

/**
 * For whoever is about to be given a duty or a place, which they must be able to sign in to use.
 * Call `holdPerson` before any lock: an erasure under way is waited for, and a later one sees the duty.
 */
export async function refuseUnlessActive(ctx: Context, userId: string): Promise<void> {
  const [user] = await findUsers(ctx, [userId]);
  found(user?.allowedActions.includes('find') ? user : null, 'userId');
}

export function listUsers(
  ctx: Context,
  request: InputOf<typeof userEndpoints.list> & { only?: RawBuilder<boolean> },
): Promise<Page<User>> {
  const { namePattern, status } = request;
  const isManaged = request.scope === 'Managed';
  return paginate(
    ctx.db,
    {
      table: 'users',
      where: allOf(
        userAccess.allows(ctx.actor, isManaged ? 'manage' : 'find'),
        hasWords(['users.folded_name', ...(isManaged ? ['users.folded_email'] : [])], namePattern),
        maySearchPeople(ctx.actor),
        request.only,
        amongIfAny('users.institution_id', request.institutions),
        status && sql<boolean>`${STATUS} = ${status}`,
      ),
      sortsLast: !!namePattern,
      sorts: BY_NAME,
      load: (ids) => findUsers(ctx, ids),
    },
    request,
  );
}

/** Locks an account for a change, once the actor is known to be allowed it. */
export async function lockAccountFor(
  { db, actor }: Context,
  action: ActionOf<typeof userPolicy>,
  { id, expectedVersion }: { id: string; expectedVersion?: number },
): Promise<Account> {
  const row = await db
    .selectFrom('users')
    .selectAll()
    .select(userAccess.traits(actor).as('traits'))
    .where('id', '=', id)
    .where(userAccess.visibleTo(actor))
    .forNoKeyUpdate()
    .executeTakeFirst();
  userPolicy.enforce(actor, action, found(row), expectedVersion);
  return found(row);
}

export function lockAccount({ db }: Context, id: string): Promise<Account | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

/**
 * The whole row, whoever asks. It is for services, and never goes into a response.
 * An erased account is not found, so mail that was queued for it is dropped.
 */
export function findAccount(
  { db }: Context,
  by: { id: string } | { email: string },
): Promise<Account | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where((where) => where.and({ ...by, erasedAt: null }))
    .executeTakeFirst();
}

/** The user with their rights as they are now, to act or to read as them. None while suspended. */
export async function findActor({ db }: Context, userId: string): Promise<UserActor | undefined> {
  const row = await db
    .selectFrom('users')
    .select(['id as userId', 'institutionId', VALIDATED_ROLES.as('roles')])
    .where('id', '=', userId)
    .where('suspendedAt', 'is', null)
    .executeTakeFirst();
  return row && { kind: 'user', ...row };
}

export async function hasUsers({ db }: Context): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).execute()).length > 0;
}

export async function updateAccount(
  { db }: Context,
  id: string,
  changes: Updateable<UserTable>,
): Promise<void> {
  await db.updateTable('users').set(changes).where('id', '=', id).execute();
}

/** Whether the user whose id is in the column belongs to the institution of a service key. */
export function isHomeStudentOf(actor: Actor, column: string): RawBuilder<boolean> {
  if (actor.kind !== 'service') return NEVER;
  return sql`exists (select from users as home
    where home.id = ${sql.ref(column)} and ${isLocalTo(actor, 'home.institution_id')})`;
}
