import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import type { Grant } from '#domain/access/policy.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import { newId } from '#domain/platform/ids.ts';

/** For a query over `users`. */
export const VALIDATED_ROLES = sql<SiteRole[]>`
  array(select role from user_roles where user_id = users.id and is_validated)`;

export async function insertValidatedRole(
  { db, clock }: Context,
  userId: string,
  role: SiteRole,
): Promise<void> {
  await db
    .insertInto('userRoles')
    .values({ id: newId('UserRole'), userId, role, isValidated: true, createdAt: clock.now() })
    .execute();
}

/** Who should review an item: its institution's approvers, or else everyone else who may. */
export async function findReviewerIds(
  { db }: Context,
  grants: readonly Grant<string>[],
  item: { providerId: string | null; involvedUserIds: readonly string[] },
): Promise<string[]> {
  const rolesWhere = (isLocal: boolean): string[] =>
    grants.filter(({ when }) => when.includes('local') === isLocal).map(({ to }) => to);
  const holders = db
    .selectFrom('users')
    .select('users.id')
    .distinct()
    .innerJoin('userRoles', 'userRoles.userId', 'users.id')
    .where('isValidated', '=', true)
    .where((where) => where.not(among('users.id', item.involvedUserIds)));

  const local = await holders
    .where(among('role', rolesWhere(true)))
    .where('institutionId', '=', item.providerId)
    .execute();
  const reviewers =
    local.length > 0 ? local : await holders.where(among('role', rolesWhere(false))).execute();
  return reviewers.map(({ id }) => id);
}
