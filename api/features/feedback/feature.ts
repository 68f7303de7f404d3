import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { feedbackEndpoints as endpoints } from '#domain/feedback/contract.ts';
import { asking } from './asking.ts';
import { personalData } from './personal-data.ts';
import { findRequests } from './queries/requests.ts';
import { giveFeedback, summariseFeedback } from './service.ts';

export const feedback: Feature = {
  routes: [
    route(endpoints.getRequests, (ctx, { ids }) => findRequests(ctx, ids)),
    route(endpoints.give, giveFeedback),
    route(endpoints.getSummary, summariseFeedback),
  ],
  sweeps: [asking],
  personalData,
};
