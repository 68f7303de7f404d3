import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, equals, hasWords } from '#api/platform/db/conditions.ts';
import { byNewest, byText, paginate } from '#api/platform/db/paginate.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { roleEndpoints, RoleListing } from '#domain/roles/contract.ts';
import { findInstitutions } from '../../institutions/queries.ts';
import { roleAccess, toUserRole } from '../../users/held-roles/queries.ts';
import { FULL_NAME } from '../../users/queries.ts';

export async function findRoles(ctx: Context, ids: readonly string[]): Promise<RoleListing[]> {
  const { db, actor } = ctx;
  const rows = await db
    .selectFrom('userRoles')
    .innerJoin('users', 'users.id', 'userRoles.userId')
    .select([
      'userRoles.id',
      'role',
      'isValidated',
      'userId',
      roleAccess.traits(actor).as('traits'),
    ])
    .select(['name', 'surname', 'email', 'externalInstitution', 'institutionId'])
    .where(among('user_roles.id', ids))
    .where(roleAccess.visibleTo(actor))
    .execute();
  const institutions = await findInstitutions(
    ctx,
    rows.flatMap(({ institutionId }) => institutionId ?? []),
  );
  return rows.map((row) => ({
    ...toUserRole(actor, row),
    roleId: row.id,
    institution: institutions.find(({ id }) => id === row.institutionId) ?? null,
  }));
}

export function listRoles(
  ctx: Context,
  request: InputOf<typeof roleEndpoints.list>,
): Promise<Page<RoleListing>> {
  const { role, isValidated, namePattern } = request;
  return paginate(
    ctx.db,
    {
      table: 'user_roles',
      joins: sql`join users on users.id = user_roles.user_id`,
      where: allOf(
        roleAccess.visibleTo(ctx.actor),
        role && equals('user_roles.role', role),
        isValidated !== undefined && sql<boolean>`user_roles.is_validated = ${isValidated}`,
        hasWords(['users.folded_name', 'users.folded_email'], namePattern),
      ),
      sorts: {
        CreationDate: byNewest('user_roles.created_at'),
        Name: { ...byText('users.name'), key: sql`(${FULL_NAME})` },
      },
      load: (ids) => findRoles(ctx, ids),
    },
    request,
  );
}
