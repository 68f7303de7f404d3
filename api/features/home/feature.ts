import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { homeEndpoints as endpoints } from '#domain/home/contract.ts';
import { findDuties } from './duties.ts';
import { findAgenda, findDiscussionIds } from './queries/agenda.ts';
import { findSimilar, findSuggestions } from './queries/suggestions.ts';

export const home: Feature = {
  routes: [
    route(endpoints.getAgenda, findAgenda),
    route(endpoints.getSuggestions, findSuggestions),
    route(endpoints.getDiscussions, findDiscussionIds),
    route(endpoints.getDuties, findDuties),
    route(endpoints.getSimilar, (ctx, { ids }) => findSimilar(ctx, ids)),
  ],
};
