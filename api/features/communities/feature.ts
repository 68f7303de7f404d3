import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { communityEndpoints as endpoints } from '#domain/communities/contract.ts';
import { joinCommunity } from './membership.ts';
import { findCommunities, listCommunities } from './queries/read.ts';

export const communities: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findCommunities(ctx, ids)),
    route(endpoints.list, listCommunities),
    route(endpoints.join, joinCommunity),
  ],
};
