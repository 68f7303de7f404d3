import { recordChange } from '#api/platform/changes/record.ts';
import type { ChangeHandler, Context } from '#api/platform/context.ts';
import { enforceFreshProof, signedInUser } from '#domain/access/actor.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import { found, foundOne, Refusal } from '#domain/platform/errors.ts';
import type { RoleQuery, UserRole } from '#domain/roles/contract.ts';
import { rolePolicy } from '#domain/roles/policy.ts';
import { RESERVED_ROLES } from '#domain/roles/vocabulary.ts';
import { findAccount, getUser, lockAccountFor } from '../users/queries.ts';
import { findRoles } from './listing/queries.ts';
import {
  deleteRoleRow,
  findReviewerIds,
  insertRoleRequest,
  insertValidatedRole,
  lockRole,
  refuseIfLastAdmin,
} from './queries.ts';

interface Target {
  userId: string;
  userRole: SiteRole;
}

/** Nobody has more roles than there are, so they are narrowed here rather than in SQL. */
export async function rolesOfUser(
  ctx: Context,
  { UserId, Role, IsValidated, Page, PageSize }: RoleQuery,
): Promise<UserRole[]> {
  const { userRoles } = await getUser(ctx, UserId);
  if (!userRoles) throw new Refusal('FORBIDDEN');
  return userRoles
    .filter(
      ({ role, isValidated }) =>
        role === (Role ?? role) && isValidated === (IsValidated ?? isValidated),
    )
    .slice((Page - 1) * PageSize, Page * PageSize);
}

/** Someone who has not confirmed their address yet is told nothing. */
async function holderToTell(ctx: Context, id: string): Promise<string[]> {
  return (await findAccount(ctx, { id }))?.confirmedAt ? [id] : [];
}

export async function requestRole(
  ctx: Context,
  { addRole }: { addRole: SiteRole },
): Promise<UserRole> {
  const { userId, institutionId } = signedInUser(ctx.actor);
  const id = await insertRoleRequest(ctx, userId, addRole);
  if (!id) throw new Refusal('ROLE_EXISTS');
  const userIds = await findReviewerIds(ctx, rolePolicy.rules.grants.approve, {
    providerId: RESERVED_ROLES.includes(addRole) ? null : institutionId,
    involvedUserIds: [userId],
  });
  await recordChange(ctx, {
    type: 'role.requested',
    concerns: { userId, role: addRole },
    entityId: id,
    notify: { type: 'RoleRequested', userIds },
  });
  return foundOne(await findRoles(ctx, [id]));
}

export async function approveRole(ctx: Context, { userId, userRole }: Target): Promise<UserRole> {
  const request = found(await lockRole(ctx, userId, userRole));
  rolePolicy.enforce(ctx.actor, 'approve', request);
  if (RESERVED_ROLES.includes(userRole)) enforceFreshProof(ctx.actor);
  await insertValidatedRole(ctx, userId, userRole);
  await recordChange(ctx, {
    type: 'role.granted',
    concerns: { userId, role: userRole },
    entityId: request.id,
    notify: { type: 'RoleGranted', userIds: await holderToTell(ctx, userId) },
  });
  return foundOne(await findRoles(ctx, [request.id]));
}

/** A grant is a request that is approved at once, so the same rules decide both. */
export async function grantRole(ctx: Context, target: Target): Promise<UserRole> {
  await lockAccountFor(ctx, 'grantRoles', { id: target.userId });
  await insertRoleRequest(ctx, target.userId, target.userRole);
  return approveRole(ctx, target);
}

export async function deleteRole(ctx: Context, { userId, userRole }: Target): Promise<void> {
  const role = found(await lockRole(ctx, userId, userRole));
  rolePolicy.enforce(ctx.actor, 'delete', role);
  if (role.isValidated && RESERVED_ROLES.includes(userRole)) enforceFreshProof(ctx.actor);
  if (userRole === 'Admin') await refuseIfLastAdmin(ctx, userId);
  await deleteRoleRow(ctx, role.id);
  const concerns = { userId, role: userRole };
  await recordChange(ctx, { type: 'role.deleted', entityId: role.id, concerns });
  await recordChange(ctx, {
    type: 'user.roleRemoved',
    concerns,
    entityId: userId,
    notify: {
      type: role.isValidated ? 'RoleRemoved' : 'RoleDeclined',
      userIds: await holderToTell(ctx, userId),
    },
  });
}

/** Gives the roles that come with another feature's change to an account. */
export const grantAccompanyingRoles: ChangeHandler = async (ctx, { entityId: userId, details }) => {
  const { offeredRoles = [], vouchedRole } = details ?? {};
  for (const userRole of offeredRoles) await grantRole(ctx, { userId, userRole });
  const roleId = vouchedRole && (await insertValidatedRole(ctx, userId, vouchedRole));
  if (roleId)
    await recordChange(ctx, {
      type: 'role.granted',
      entityId: roleId,
      concerns: { userId, role: vouchedRole },
    });
};
