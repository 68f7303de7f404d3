import { type Selectable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, equals } from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { institutionIdOf, type UserActor, userIdOf } from '#domain/access/actor.ts';
import type { User } from '#domain/users/contract.ts';
import { userPolicy } from '#domain/users/policy.ts';
import { VALIDATED_ROLES } from '../roles/queries.ts';
import type { UserTable } from './tables.ts';

export type Account = Selectable<UserTable>;

export const userAccess = policySql(userPolicy, (actor) => ({
  self: equals('users.id', userIdOf(actor)),
  confirmed: sql<boolean>`users.confirmed_at is not null`,
  local: equals('users.institution_id', institutionIdOf(actor)),
}));

const USER_ROLES = sql<NonNullable<User['userRoles']>>`to_json(array(
  select json_build_object('userRoleId', id, 'role', role, 'isValidated', is_validated, 'userId', user_id)
  from user_roles where user_id = users.id order by role))`;

export async function findUsers({ db, actor }: Context, ids: readonly string[]): Promise<User[]> {
  const rows = await db
    .selectFrom('users')
    .select(['id', 'name', 'surname', 'institutionId', 'email', 'language'])
    .select([USER_ROLES.as('userRoles'), userAccess.traits(actor).as('traits')])
    .where(among('id', ids))
    .where(userAccess.visibleTo(actor))
    .execute();

  return rows.map((row) => {
    const allowedActions = userPolicy.allowedActions(actor, row);
    const hidden = !allowedActions.includes('viewPrivate') && {
      email: null,
      language: null,
      userRoles: null,
    };
    return { ...row, userId: row.id, allowedActions, ...hidden };
  });
}

/** The whole row, whoever asks. It is for services, and never goes into a response. */
export function findAccount(
  { db }: Context,
  by: { id: string } | { email: string },
): Promise<Account | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where((where) => where.and(by))
    .executeTakeFirst();
}

/** The user with their rights as they are now, to act or to read as them. */
export async function findActor({ db }: Context, userId: string): Promise<UserActor | undefined> {
  const row = await db
    .selectFrom('users')
    .select(['id as userId', 'institutionId', VALIDATED_ROLES.as('roles')])
    .where('id', '=', userId)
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
