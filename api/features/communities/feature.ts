import type { Feature } from '#api/platform/feature.ts';
import { bulkRoute } from '#api/platform/http/bulk-route.ts';
import { route } from '#api/platform/http/route.ts';
import { communityEndpoints as endpoints } from '#domain/communities/contract.ts';
import { membershipEndpoints as memberships } from '#domain/communities/membership-contract.ts';
import { createCommunity, updateCommunity } from './drafts.ts';
import {
  deleteCommunity,
  handOverCommunity,
  highlightCommunity,
  refuseDeletedHost,
} from './management.ts';
import { assignRole, decideMembership, joinCommunity, leaveCommunity } from './membership.ts';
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
  ],
  sweeps: [overdueCommunities],
  onChange: refuseDeletedHost,
  personalData,
};
