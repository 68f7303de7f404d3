import { defineEntity } from '#bff/platform/schema/entity.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';

export const Community = defineEntity('Community', communityEndpoints.getByIds);
