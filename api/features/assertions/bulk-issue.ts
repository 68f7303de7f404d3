import { recordChange } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { BulkIssue, bulkIssueEndpoints } from '#domain/assertions/bulk-issue.ts';
import { gradeProblems, type SdgGrade } from '#domain/assertions/grades.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { type ErrorCode, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import {
  type ActivityRecord,
  findActivities,
  getActivityLocked,
} from '../activities/queries/read.ts';
import { findActor } from '../users/queries.ts';
import { getIssuableBadge, issueAssertion } from './issue.ts';
import {
  countOutcomes,
  findEligible,
  findPendingEntry,
  replaceEntries,
  settleEntry,
} from './queries/bulk-issue.ts';

/** Recorded grades no longer count once an amendment has changed the goals. */
function ownGrades(grades: SdgGrade[] | null, { sdgs }: ActivityRecord): SdgGrade[] | null {
  return grades && gradeProblems(grades, sdgs).length === 0 ? grades : null;
}

async function progressOf(ctx: Context, activity: ActivityRecord): Promise<BulkIssue> {
  const eligible = await findEligible(ctx, activity.id);
  const outcomes = await countOutcomes(ctx, activity.id);
  const countOf = (wanted: string): number =>
    outcomes.find(({ outcome }) => outcome === wanted)?.count ?? 0;
  return {
    eligible: eligible.length,
    ungraded: eligible.filter(({ grades }) => !ownGrades(grades, activity)).length,
    total: outcomes.reduce((sum, { count }) => sum + count, 0),
    pending: countOf('Pending'),
    issued: countOf('Issued'),
    skipped: outcomes
      .filter(({ outcome }) => outcome !== 'Pending' && outcome !== 'Issued')
      .map(({ outcome, count }) => ({ reason: outcome, count })),
  };
}

export async function getBulkIssue(
  ctx: Context,
  { activityId }: { activityId: string },
): Promise<BulkIssue | null> {
  const [activity] = await findActivities(ctx, [activityId]);
  return activity?.allowedActions.includes('manage') ? progressOf(ctx, activity) : null;
}

/** Acts with the rights that the requester has now. Issuing refuses before it writes anything. */
async function issueAs(
  ctx: Context,
  {
    requesterId,
    enrollmentId,
    grades,
  }: { requesterId: string; enrollmentId: string; grades: SdgGrade[] },
): Promise<'Issued' | ErrorCode> {
  const actor = await findActor(ctx, requesterId);
  if (!actor) return 'FORBIDDEN';
  try {
    await issueAssertion({ ...ctx, actor }, { enrollmentId, grades });
    return 'Issued';
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}

/** One person's badge and their outcome commit together, so a repeated job finds nothing to do. */
export const issueEntry: Job<{ activityId: string; enrollmentId: string }> = {
  name: 'issue-assertion',
  run: (ctx, { activityId, enrollmentId }) =>
    ctx.transaction(async () => {
      await getActivityLocked(ctx, activityId);
      const entry = await findPendingEntry(ctx, { enrollmentId });
      if (!entry) return;
      await settleEntry(ctx, enrollmentId, await issueAs(ctx, entry));
      if (await findPendingEntry(ctx, { activityId })) return;
      await recordChange(ctx, {
        type: 'activity.issuingFinished',
        entityId: activityId,
        notify: { type: 'BadgesIssued', userIds: [entry.requesterId] },
      });
    }),
};

export async function startBulkIssue(
  ctx: Context,
  { activityId, grades: common = [] }: InputOf<typeof bulkIssueEndpoints.start>,
): Promise<BulkIssue> {
  const activity = await getActivityLocked(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'manage', activity);
  await getIssuableBadge(ctx, activity);
  if (await findPendingEntry(ctx, { activityId })) throw new Refusal('ISSUING_IN_PROGRESS');
  const people = (await findEligible(ctx, activityId)).map(({ id, grades }) => ({
    id,
    grades: ownGrades(grades, activity) ?? common,
  }));
  if (people.length === 0) throw new Refusal('NOBODY_TO_AWARD');
  if (people.some(({ grades }) => grades === common))
    refuseIfAny(gradeProblems(common, activity.sdgs));

  await replaceEntries(ctx, { activityId, requesterId: signedInUser(ctx.actor).userId }, people);
  await ctx.enqueue(
    issueEntry,
    people.map(({ id }) => ({ activityId, enrollmentId: id })),
  );
  await recordChange(ctx, { type: 'activity.issuingStarted', entityId: activityId });
  return progressOf(ctx, activity);
}
