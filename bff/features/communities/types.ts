import { listField, listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { Institution } from '../institutions/refs.ts';
import { User } from '../users/refs.ts';
import { Community, Membership } from './refs.ts';

relation(Community, 'provider', {
  to: Institution,
  by: (community) => community.providerId,
  description: 'The institution that it belongs to.',
});
relation(Membership, 'community', {
  to: Community,
  by: (membership) => membership.communityId,
  description: 'The community.',
});
relation(Membership, 'user', {
  to: User,
  by: (membership) => membership.userId,
  description: 'The person.',
});

viewerCanFields(Community, {
  manage: 'assign its roles and add forums',
  edit: 'edit it now',
  submit: 'submit it for approval now',
  review: 'approve it or request changes now',
  highlight: 'feature it on the home page, or take it off',
  delete: 'delete it, once its activities are over',
  handOver: 'hand it over',
  join: 'join it, or ask to',
  leave: 'leave it now',
  readForums: 'read its forums',
  writeForums: 'write in its forums',
  moderate: 'decide on its members and moderate its forums',
  createActivity: 'create activities in it',
});
viewerCanFields(Membership, {
  accept: 'accept the request now',
  decline: 'decline the request now',
  remove: 'remove the member now',
  ban: 'ban the person now',
  unban: 'lift the ban now',
  assignRole: 'change the member’s role now',
});

lookupQuery('community', Community);
listQuery('communities', { of: Community, endpoint: communityEndpoints.list });
listQuery('memberships', { of: Membership, endpoint: membershipEndpoints.list });
listField(Institution, 'communities', {
  of: Community,
  endpoint: communityEndpoints.listByProviders,
});
