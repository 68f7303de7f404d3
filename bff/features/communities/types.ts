import { listField, listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import {
  invitationEndpoints,
  invitationPreviewSchema,
} from '#domain/communities/invitation-contract.ts';
import { membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { Institution } from '../institutions/refs.ts';
import { User } from '../users/refs.ts';
import { Community, Invitation, Membership } from './refs.ts';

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
  viewMembers: 'see its listed members',
  invite: 'invite people to it',
  mute: 'mute it',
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

relation(Invitation, 'community', {
  to: Community,
  by: (invitation) => invitation.communityId,
  description: 'The community.',
});
relation(Invitation, 'inviter', {
  to: User,
  by: (invitation) => invitation.inviterId,
  description: 'Who made it.',
});
relation(Invitation, 'invitee', {
  to: User,
  by: (invitation) => invitation.inviteeId,
  description: 'Who was chosen by name. Never set for an address.',
});
viewerCanFields(Invitation, { revoke: 'revoke it now' });
listQuery('invitations', { of: Invitation, endpoint: invitationEndpoints.list });
valueQuery('invitationPreview', {
  of: invitationPreviewSchema,
  endpoint: invitationEndpoints.preview,
});
