import type { activityAmendmentEndpoints } from '#domain/activities/amending.ts';
import { amendmentProblems } from '#domain/activities/lifecycle.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { boundsOf } from '#domain/activities/schedule.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { amendmentWorkflow } from '../amendments/workflow.ts';
import { imageProblems, institutionProblems } from './checks.ts';
import {
  type ActivityRecord,
  findOrganiserIds,
  getActivity,
  getActivityLocked,
} from './queries/read.ts';
import { changeActivity } from './queries/write.ts';
import { findApproverIds, reviewDeadline, tellCentralCommunication } from './reviewers.ts';

type Fields = Omit<InputOf<typeof activityAmendmentEndpoints.propose>, keyof Versioned>;

export const activityAmendments = amendmentWorkflow<ActivityRecord, Fields>({
  kind: 'activity',
  policy: activityPolicy,
  get: getActivity,
  getLocked: getActivityLocked,
  problems: (activity, fields) => amendmentProblems({ ...activity, ...fields }),
  referenceProblems: async (ctx, activity, fields) => [
    ...(await imageProblems(ctx, fields, activity)),
    ...(await institutionProblems(ctx, fields.eligibleInstitutionIds, 'eligibleInstitutionIds')),
  ],
  setReviewPending: (ctx, id, isPending) =>
    changeActivity(ctx, id, { reviewDueAt: isPending ? reviewDeadline(ctx) : null }),
  async apply(ctx, activity, fields) {
    const bounds = boundsOf({ ...activity, ...fields });
    await changeActivity(ctx, activity.id, {
      ...fields,
      ...bounds,
      reviewDueAt: null,
      amendedAt: ctx.clock.now(),
    });
    if (fields.notifyCentralCommunication) await tellCentralCommunication(ctx, activity.id);
  },
  findApproverIds,
  findOrganiserIds,
  approvedNotice: 'ActivityAmended',
});
