import { listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { Institution } from '../institutions/refs.ts';
import { Community } from './refs.ts';

relation(Community, 'provider', {
  to: Institution,
  by: (community) => community.providerId,
  description: 'The institution that it belongs to.',
});

viewerCanFields(Community, {
  join: 'join it, or ask to',
  createActivity: 'create activities in it',
});

lookupQuery('community', Community);
listQuery('communities', { of: Community, endpoint: communityEndpoints.list });
