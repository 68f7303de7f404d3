import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { activityEndpoints as endpoints } from '#domain/activities/contract.ts';
import { createActivity, updateActivity } from './drafts.ts';
import { listActivities, listActivitiesByCommunities } from './queries/list.ts';
import { findActivities } from './queries/read.ts';
import { approveActivity, rejectActivity, submitActivity } from './review.ts';

export const activities: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findActivities(ctx, ids)),
    route(endpoints.list, listActivities),
    route(endpoints.listByCommunities, listActivitiesByCommunities),
    route(endpoints.create, createActivity),
    route(endpoints.update, updateActivity),
    route(endpoints.submit, submitActivity),
    route(endpoints.approve, approveActivity),
    route(endpoints.reject, rejectActivity),
  ],
};
