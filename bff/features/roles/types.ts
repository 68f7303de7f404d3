import { listQuery } from '#bff/platform/schema/connections.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { roleEndpoints } from '#domain/roles/contract.ts';
import { User } from '../users/refs.ts';
import { UserRole } from './refs.ts';

relation(UserRole, 'user', {
  to: User,
  by: (role) => role.userId,
  description: 'Whose role it is.',
});

viewerCanFields(UserRole, {
  approve: 'approve the request',
  delete: 'remove the request or the role',
});

listQuery('userRoles', { of: UserRole, endpoint: roleEndpoints.list });
