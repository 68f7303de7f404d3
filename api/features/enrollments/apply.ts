import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Enrollment, enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { enrollmentLifecycle } from '#domain/enrollments/lifecycle.ts';
import { STATE_MEANINGS } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, refuseIfAny } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { getActivityLocked } from '../activities/queries/read.ts';
import { attachmentProblems } from '../files/queries.ts';
import { findTermsVersion } from '../pages/queries.ts';
import { newsOf } from './news.ts';
import { getEnrollment } from './queries/read.ts';
import { changeEnrollment, insertEnrollment } from './queries/write.ts';
import { newcomerTo } from './situation.ts';
import { stateColumns } from './state-columns.ts';

type Application = InputOf<typeof enrollmentEndpoints.apply>;

async function storeApplication(
  ctx: Context,
  { activityId, reason = null, notes = null, fileId = null, answers = [] }: Application,
): Promise<string> {
  const { userId: applicantId, institutionId: homeInstitutionId } = signedInUser(ctx.actor);
  const activity = await getActivityLocked(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'apply', activity);
  refuseIfAny([
    ...(activity.asksReason && !reason ? [problem('REQUIRED', 'reason')] : []),
    ...(await attachmentProblems(ctx, { field: 'fileId', fileId, purpose: 'ApplicationArchive' })),
  ]);

  const state = enrollmentLifecycle.next('apply', {
    ...newcomerTo(activity, homeInstitutionId),
    status: activity.viewerEnrollmentState,
  });
  const application = {
    homeInstitutionId,
    studyLevel: activity.viewerStudyLevel,
    ...(await stateColumns(ctx, activity, 'apply')(state)),
    ownerStatus: STATE_MEANINGS[state].owner ?? 'Pending',
    reason,
    notes,
    fileId,
    termsVersion: await findTermsVersion(ctx),
    rejectionReason: null,
    appliedAt: ctx.clock.now(),
  };

  // There is one enrollment for each person and activity, so applying again reuses it.
  const id = activity.viewerEnrollmentId ?? newId('Enrollment');
  if (activity.viewerEnrollmentId) await changeEnrollment(ctx, id, application);
  else await insertEnrollment(ctx, { ...application, id, activityId, applicantId });

  const notify = await newsOf(ctx, { activity, applicantId }, state);
  await recordChange(ctx, {
    type: 'enrollment.applied',
    entityId: id,
    notify,
    details: {
      application: { activity, answers, isRepeated: activity.viewerEnrollmentId !== null },
    },
  });
  return id;
}

/** Applicants take turns, and in a rush the next should not wait while this one's answer is read. */
export async function applyToActivity(ctx: Context, input: Application): Promise<Enrollment> {
  const id = await ctx.transaction(() => storeApplication(ctx, input), { turn: input.activityId });
  return getEnrollment(ctx, id);
}
