import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, type Condition, equals } from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { type Actor, institutionIdOf, userIdOf } from '#domain/access/actor.ts';
import type { Grant, TraitOf } from '#domain/access/policy.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import { newId } from '#domain/platform/ids.ts';
import type { UserRole } from '#domain/roles/contract.ts';
import { rolePolicy } from '#domain/roles/policy.ts';
import { RESERVED_ROLES } from '#domain/roles/vocabulary.ts';

/** For a query over `users`. */
export const VALIDATED_ROLES = sql<SiteRole[]>`
  array(select role from user_roles where user_id = users.id and is_validated)`;

/** For a query over `users`. */
export const CAN_SIGN_IN = sql<boolean>`users.confirmed_at is not null and users.suspended_at is null`;

/** For a query over `user_roles` joined to its `users`. */
export const roleAccess = policySql(rolePolicy, (actor) => ({
  own: equals('user_roles.user_id', userIdOf(actor)),
  other: sql<boolean>`not ${equals('user_roles.user_id', userIdOf(actor))}`,
  local: equals('users.institution_id', institutionIdOf(actor)),
  delegated: sql<boolean>`not ${among('user_roles.role', RESERVED_ROLES)}`,
  pending: sql<boolean>`not user_roles.is_validated`,
}));

export type RoleRow = Pick<UserRole, 'id' | 'role' | 'isValidated' | 'userId'> & {
  traits: TraitOf<typeof rolePolicy>[];
};

/** For a query over `users`: each one's roles, as rows for `toUserRole`. */
export function roleRows(actor: Actor): RawBuilder<RoleRow[]> {
  return sql`to_json(array(
    select json_build_object('id', id, 'role', role, 'isValidated', is_validated, 'userId', user_id, 'traits', ${roleAccess.traits(actor)})
    from user_roles where user_id = users.id order by role))`;
}

export function toUserRole<Row extends RoleRow>(actor: Actor, row: Row): Row & UserRole {
  return { ...row, userRoleId: row.id, allowedActions: rolePolicy.allowedActions(actor, row) };
}

export function lockRole(
  { db, actor }: Context,
  userId: string,
  role: SiteRole,
): Promise<RoleRow | undefined> {
  return db
    .selectFrom('userRoles')
    .innerJoin('users', 'users.id', 'userRoles.userId')
    .select([
      'userRoles.id',
      'role',
      'isValidated',
      'userId',
      roleAccess.traits(actor).as('traits'),
    ])
    .where((where) => where.and({ userId, role }))
    .where(roleAccess.visibleTo(actor))
    .forUpdate('userRoles')
    .executeTakeFirst();
}

/** Gives no id when the user already holds or has requested the role. */
export async function insertRoleRequest(
  { db, clock }: Context,
  userId: string,
  role: SiteRole,
): Promise<string | undefined> {
  const row = await db
    .insertInto('userRoles')
    .values({ id: newId('UserRole'), userId, role, isValidated: false, createdAt: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

/** Also validates a request. Gives no id when the user already holds the role. */
export async function insertValidatedRole(
  { db, clock }: Context,
  userId: string,
  role: SiteRole,
): Promise<string | undefined> {
  const row = await db
    .insertInto('userRoles')
    .values({ id: newId('UserRole'), userId, role, isValidated: true, createdAt: clock.now() })
    .onConflict((conflict) =>
      conflict
        .columns(['userId', 'role'])
        .doUpdateSet({ isValidated: true })
        .where('userRoles.isValidated', '=', false),
    )
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

export async function deleteRoleRow({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('userRoles').where('id', '=', id).execute();
}

/** Who holds any of some roles and can sign in. */
export async function findHolderIds(
  { db }: Context,
  roles: readonly string[],
  narrowed: Condition = sql`true`,
): Promise<string[]> {
  const rows = await db
    .selectFrom('users')
    .select('users.id')
    .distinct()
    .innerJoin('userRoles', 'userRoles.userId', 'users.id')
    .where('isValidated', '=', true)
    .where(CAN_SIGN_IN)
    .where(among('role', roles))
    .where(narrowed)
    .execute();
  return rows.map(({ id }) => id);
}

/** Who should review an item: its institution's approvers, or else everyone else who may. */
export async function findReviewerIds(
  ctx: Context,
  grants: readonly Grant<string>[],
  item: { providerId: string | null; involvedUserIds: readonly string[] },
): Promise<string[]> {
  const rolesWhere = (isLocal: boolean): string[] =>
    grants.filter(({ when }) => when.includes('local') === isLocal).map(({ to }) => to);
  const isUninvolved = sql<boolean>`not ${among('users.id', item.involvedUserIds)}`;
  const local = await findHolderIds(
    ctx,
    rolesWhere(true),
    sql`${isUninvolved} and ${equals('users.institution_id', item.providerId)}`,
  );
  return local.length > 0 ? local : findHolderIds(ctx, rolesWhere(false), isUninvolved);
}
