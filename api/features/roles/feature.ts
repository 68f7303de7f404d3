import type { Context } from '#api/platform/context.ts';
import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { signedInUser } from '#domain/access/actor.ts';
import {
  roleEndpoints as endpoints,
  type RoleQuery,
  type UserRole,
} from '#domain/roles/contract.ts';
import { findRoles, listRoles } from './listing/queries.ts';
import { personalData } from './personal-data.ts';
import {
  approveRole,
  deleteRole,
  grantAccompanyingRoles,
  grantRole,
  requestRole,
  rolesOfUser,
} from './service.ts';

function ownRoles(ctx: Context, query: Omit<RoleQuery, 'UserId'>): Promise<UserRole[]> {
  return rolesOfUser(ctx, { ...query, UserId: signedInUser(ctx.actor).userId });
}

export const roles: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findRoles(ctx, ids)),
    route(endpoints.getForMe, async (ctx, query) => (await ownRoles(ctx, query))[0] ?? null),
    route(endpoints.getForUser, async (ctx, query) => (await rolesOfUser(ctx, query))[0] ?? null),
    route(endpoints.listForMe, ownRoles),
    route(endpoints.listForUser, rolesOfUser),
    route(endpoints.list, listRoles),
    route(endpoints.add, requestRole),
    route(endpoints.approve, approveRole),
    route(endpoints.delete, deleteRole),
    route(endpoints.grant, grantRole),
  ],
  onChange: grantAccompanyingRoles,
  personalData,
};
