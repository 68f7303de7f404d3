import { defineEntity } from '#bff/platform/schema/entity.ts';
import { directMessageEndpoints } from '#domain/people/messages.ts';

export const DirectMessage = defineEntity('DirectMessage', directMessageEndpoints.getByIds, {
  privateFields: { reportReason: 'viewReport' },
});
