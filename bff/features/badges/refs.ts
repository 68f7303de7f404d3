import { defineEntity } from '#bff/platform/schema/entity.ts';
import { badgeEndpoints } from '#domain/badges/contract.ts';

export const Badge = defineEntity('Badge', badgeEndpoints.getByIds, {
  privateFields: { rejectionReason: 'viewInternals', amendment: 'viewInternals' },
});
