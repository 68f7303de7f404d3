import { defineEntity } from '#bff/platform/schema/entity.ts';
import { userEndpoints } from '#domain/users/contract.ts';

export const User = defineEntity('User', userEndpoints.getByIds, {
  shownIds: ['userId', 'institutionId'],
  privateFields: { email: 'viewPrivate', language: 'viewPrivate', userRoles: 'viewPrivate' },
});
