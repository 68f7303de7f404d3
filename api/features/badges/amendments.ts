import type { badgeEndpoints } from '#domain/badges/contract.ts';
import { submissionProblems } from '#domain/badges/lifecycle.ts';
import { badgePolicy } from '#domain/badges/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { findOrganiserIds, getActivity } from '../activities/queries/read.ts';
import { reviewDeadline } from '../activities/reviewers.ts';
import { amendmentWorkflow } from '../amendments/workflow.ts';
import { findApplicantIds } from '../enrollments/queries/write.ts';
import { badgeImageProblems } from './drafts.ts';
import { type BadgeRecord, getBadge, getBadgeLocked } from './queries/read.ts';
import { changeBadge } from './queries/write.ts';
import { findBadgeApproverIds } from './reviewers.ts';

type Fields = Omit<InputOf<typeof badgeEndpoints.amend>, keyof Versioned>;

export const badgeAmendments = amendmentWorkflow<BadgeRecord, Fields>({
  kind: 'badge',
  policy: badgePolicy,
  get: getBadge,
  getLocked: async (ctx, id) => (await getBadgeLocked(ctx, id)).badge,
  problems: (badge, fields) => submissionProblems({ ...badge, ...fields }),
  referenceProblems: (ctx, badge, { imageId }) => badgeImageProblems(ctx, imageId, badge.imageId),
  setReviewPending: (ctx, id, isPending) =>
    changeBadge(ctx, id, { reviewDueAt: isPending ? reviewDeadline(ctx) : null }),
  apply: (ctx, { id }, fields) => changeBadge(ctx, id, { ...fields, reviewDueAt: null }),
  findApproverIds: async (ctx, badge) =>
    findBadgeApproverIds(ctx, badge, await getActivity(ctx, badge.activityId)),
  findOrganiserIds: async (ctx, { activityId }) =>
    findOrganiserIds(ctx, await getActivity(ctx, activityId)),
  // Those who already hold it are left out: what was signed for them does not change.
  findAffectedIds: (ctx, { activityId }) =>
    findApplicantIds(ctx, activityId, ['Enrolled', 'Participated']),
  approvedNotice: 'BadgeAmended',
});
