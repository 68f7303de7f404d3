import { defineEntity } from '#bff/platform/schema/entity.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';

export const Assertion = defineEntity('Assertion', assertionEndpoints.getByIds, {
  privateFields: { holderEmail: 'list' },
});
