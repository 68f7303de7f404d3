import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { roleEndpoints as endpoints } from '#domain/roles/contract.ts';
import { UserRole } from './refs.ts';

const returns = { userRole: UserRole };
const scopes = { siteAction: 'manageUsers' } as const;

commandMutation('userRoleAdd', { endpoint: endpoints.add, returns });
commandMutation('userRoleApprove', { endpoint: endpoints.approve, returns, scopes });
commandMutation('userRoleGrant', { endpoint: endpoints.grant, returns, scopes });
commandMutation('userRoleDelete', { endpoint: endpoints.delete });
