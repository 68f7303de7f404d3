import { defineEntity } from '#bff/platform/schema/entity.ts';
import { roleEndpoints } from '#domain/roles/contract.ts';

export const UserRole = defineEntity('UserRole', roleEndpoints.getByIds, {
  shownIds: ['userRoleId', 'userId'],
});
