import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { activityAmendmentEndpoints as amending } from '#domain/activities/amending.ts';
import { activityEndpoints as endpoints } from '#domain/activities/contract.ts';
import { activityFacetsEndpoint } from '#domain/activities/facets.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { HOUR } from '#domain/platform/time.ts';
import { activityAmendments } from './amendments.ts';
import { cancelActivity } from './cancellation.ts';
import { deleteDraft } from './deletion.ts';
import { copyActivity, createActivity, updateActivity } from './drafts.ts';
import { alsoForKeys } from './external/commands.ts';
import { imageUpload } from './external/images.ts';
import { upsertDraft } from './external/upsert.ts';
import { personalData } from './personal-data.ts';
import { findFacets } from './queries/facets.ts';
import {
  listActivities,
  listActivitiesByCommunities,
  listActivitiesByProviders,
} from './queries/list.ts';
import { findActivities } from './queries/read.ts';
import { approveActivity, rejectActivity, submitActivity } from './review.ts';
import { escalateOverdueReviews } from './reviewers.ts';
import { addCoOrganiser, handOver, removeCoOrganiser, setInstitutions } from './team.ts';

export const activities: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findActivities(ctx, ids)),
    route(endpoints.list, listActivities),
    route(activityFacetsEndpoint, findFacets),
    route(endpoints.listByCommunities, listActivitiesByCommunities),
    route(endpoints.listByProviders, listActivitiesByProviders),
    route(endpoints.create, createActivity),
    route(endpoints.upsertDraft, upsertDraft),
    imageUpload,
    route(endpoints.update, updateActivity),
    route(endpoints.submit, alsoForKeys('submit', submitActivity)),
    route(endpoints.approve, approveActivity),
    route(endpoints.reject, rejectActivity),
    route(amending.propose, activityAmendments.propose),
    route(amending.approve, activityAmendments.approve),
    route(amending.reject, activityAmendments.reject),
    route(amending.withdraw, activityAmendments.withdraw),
    route(organising.copy, copyActivity),
    route(organising.delete, alsoForKeys('delete', deleteDraft)),
    route(organising.cancel, alsoForKeys('cancel', cancelActivity)),
    route(organising.handOver, handOver),
    route(organising.addCoOrganiser, addCoOrganiser),
    route(organising.removeCoOrganiser, removeCoOrganiser),
    route(organising.setInstitutions, setInstitutions),
  ],
  sweeps: [
    { name: 'escalate overdue activity reviews', everyMs: HOUR, run: escalateOverdueReviews },
  ],
  personalData,
};
