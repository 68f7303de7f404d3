import { type RawBuilder, sql } from 'kysely';
import { among, equals } from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { type Actor, institutionIdOf, userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import type { UserRole } from '#domain/roles/contract.ts';
import { rolePolicy } from '#domain/roles/policy.ts';
import { RESERVED_ROLES } from '#domain/roles/vocabulary.ts';

// What queries over users need to know of their roles. The roles feature changes them.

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
