import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, type Condition, equals } from '#api/platform/db/conditions.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { Grant } from '#domain/access/policy.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { CAN_SIGN_IN, roleAccess, type RoleRow } from '../users/held-roles/queries.ts';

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

/** The lock keeps two Admins from leaving together. */
export async function isLastAdmin(ctx: Context, userId: string): Promise<boolean> {
  await lockByName(ctx.db, 'admins');
  const admins = await findHolderIds(ctx, ['Admin']);
  return admins.length === 1 && admins[0] === userId;
}

/** Call it before someone stops being an Admin. */
export async function refuseIfLastAdmin(ctx: Context, userId: string): Promise<void> {
  if (await isLastAdmin(ctx, userId)) throw new Refusal('LAST_ADMIN');
}
