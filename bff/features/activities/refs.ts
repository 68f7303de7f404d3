import { defineEntity } from '#bff/platform/schema/entity.ts';
import { activityEndpoints } from '#domain/activities/contract.ts';

export const Activity = defineEntity('Activity', activityEndpoints.getByIds, {
  privateFields: {
    rejectionReason: 'viewInternals',
    amendment: 'viewInternals',
    joinEmailBodyOverride: 'viewJoinText',
  },
});
