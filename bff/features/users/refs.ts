import { defineEntity } from '#bff/platform/schema/entity.ts';
import { privateFields, profileFields, userEndpoints } from '#domain/users/contract.ts';

function gated<Action>(fields: object, action: Action): Record<string, Action> {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, action]));
}

export const User = defineEntity('User', userEndpoints.getByIds, {
  shownIds: ['userId', 'institutionId'],
  privateFields: { ...gated(profileFields, 'viewProfile'), ...gated(privateFields, 'viewPrivate') },
});
