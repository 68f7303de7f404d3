import type { Feature } from '#api/platform/feature.ts';
import { bulkRoute } from '#api/platform/http/bulk-route.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { communityEndpoints as endpoints } from '#domain/communities/contract.ts';
import { invitationEndpoints as invitations } from '#domain/communities/invitation-contract.ts';
import { membershipEndpoints as memberships } from '#domain/communities/membership-contract.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { createCommunity, updateCommunity } from './drafts.ts';
import { acceptInvitation, declineInvitation, previewInvitation } from './invitations/answering.ts';
import { invitationDelivery, remindOfInvitations } from './invitations/delivery.ts';
import { revokeOnLostRights } from './invitations/lapsing.ts';
import {
  deleteInvitationsExpiredBy,
  findInvitations,
  listInvitations,
} from './invitations/queries.ts';
import { createInvitationLink, revokeInvitation, sendInvitations } from './invitations/sending.ts';
import {
  deleteCommunity,
  handOverCommunity,
  highlightCommunity,
  refuseDeletedHost,
} from './management.ts';
import {
  assignRole,
  decideMembership,
  joinCommunity,
  leaveCommunity,
  muteCommunity,
} from './membership.ts';
import { personalData } from './personal-data.ts';
import { listCommunities, listCommunitiesByProviders } from './queries/list.ts';
import { findMemberships, listMemberships } from './queries/memberships.ts';
import { findCommunities } from './queries/read.ts';
import { approveCommunity, overdueCommunities, requestChanges, submitCommunity } from './review.ts';

export const communities: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findCommunities(ctx, ids)),
    route(endpoints.list, listCommunities),
    route(endpoints.listByProviders, listCommunitiesByProviders),
    route(endpoints.create, createCommunity),
    route(endpoints.update, updateCommunity),
    route(endpoints.submit, submitCommunity),
    route(endpoints.approve, approveCommunity),
    route(endpoints.requestChanges, requestChanges),
    route(endpoints.highlight, highlightCommunity),
    route(endpoints.delete, deleteCommunity),
    route(endpoints.handOver, handOverCommunity),
    route(endpoints.join, joinCommunity),
    route(endpoints.leave, leaveCommunity),
    route(memberships.getByIds, (ctx, { ids }) => findMemberships(ctx, ids)),
    route(memberships.list, listMemberships),
    bulkRoute(memberships.decide, decideMembership),
    route(memberships.assignRole, assignRole),
    route(endpoints.mute, muteCommunity),
    route(invitations.getByIds, (ctx, { ids }) => findInvitations(ctx, ids)),
    route(invitations.list, listInvitations),
    route(invitations.preview, previewInvitation),
    route(invitations.send, sendInvitations),
    route(invitations.createLink, createInvitationLink),
    route(invitations.revoke, revokeInvitation),
    route(invitations.accept, acceptInvitation),
    route(invitations.decline, declineInvitation),
  ],
  jobs: [invitationDelivery],
  sweeps: [
    overdueCommunities,
    expiry('invitations', RETENTION.invitation, deleteInvitationsExpiredBy),
  ],
  async onChange(ctx, change) {
    await refuseDeletedHost(ctx, change);
    await remindOfInvitations(ctx, change);
    await revokeOnLostRights(ctx, change);
  },
  personalData,
};
