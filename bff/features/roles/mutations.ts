import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { roleEndpoints as endpoints } from '#domain/roles/contract.ts';
import { User } from '../users/refs.ts';
import { UserRole } from './refs.ts';

const returns = { userRole: UserRole };
const scopes = rolesThatMay('manageUsers');

commandMutation('userRoleAdd', { endpoint: endpoints.add, returns });
commandMutation('userRoleApprove', { endpoint: endpoints.approve, returns, scopes });
commandMutation('userRoleGrant', { endpoint: endpoints.grant, returns, scopes });
commandMutation('userRoleDelete', {
  endpoint: endpoints.delete,
  // The specification names a role by its holder, not by its id.
  deletes: async ({ userId, userRole }, ctx) =>
    (await User.load(ctx, userId))?.userRoles?.find(({ role }) => role === userRole)?.id,
});
