import type { Change } from '#api/platform/changes/change.ts';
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
import { getActivity, lockActivity } from '../activities/queries/read.ts';
import { attachmentProblems } from '../files/queries.ts';
import { findTermsVersion } from '../pages/queries.ts';
import { newsOf } from './news.ts';
import { getEnrollment } from './queries/read.ts';
import { changeEnrollment, insertEnrollment } from './queries/write.ts';
import { newcomerTo } from './situation.ts';
import { stateColumns } from './state-columns.ts';

export type Application = InputOf<typeof enrollmentEndpoints.apply>;

/** What the applications of one transaction share. */
interface Desk {
  termsVersion: number;
  columnsFor?: ReturnType<typeof stateColumns>;
}

/** It refuses, if at all, before it writes. */
async function storeApplication(
  ctx: Context,
  { activityId, reason = null, notes = null, fileId = null, answers = [] }: Application,
  desk: Desk,
): Promise<Change> {
  const { userId: applicantId, institutionId: homeInstitutionId } = signedInUser(ctx.actor);
  const activity = await getActivity(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'apply', activity);
  refuseIfAny([
    ...(activity.asksReason && !reason ? [problem('REQUIRED', 'reason')] : []),
    ...(await attachmentProblems(ctx, { field: 'fileId', fileId, purpose: 'ApplicationArchive' })),
  ]);

  const state = enrollmentLifecycle.next('apply', {
    ...newcomerTo(activity, homeInstitutionId),
    status: activity.viewerEnrollmentState,
  });
  desk.columnsFor ??= stateColumns(ctx, activity, 'apply');
  const application = {
    homeInstitutionId,
    studyLevel: activity.viewerStudyLevel,
    ...(await desk.columnsFor(state)),
    ownerStatus: STATE_MEANINGS[state].owner ?? 'Pending',
    reason,
    notes,
    fileId,
    termsVersion: desk.termsVersion,
    rejectionReason: null,
    appliedAt: ctx.clock.now(),
  };

  // There is one enrollment for each person and activity, so applying again reuses it.
  const id = activity.viewerEnrollmentId ?? newId('Enrollment');
  if (activity.viewerEnrollmentId) await changeEnrollment(ctx, id, application);
  else await insertEnrollment(ctx, { ...application, id, activityId, applicantId });

  return {
    type: 'enrollment.applied',
    entityId: id,
    by: ctx.actor,
    notify: await newsOf(ctx, { activity, applicantId }, state),
    details: {
      application: { activity, answers, isRepeated: activity.viewerEnrollmentId !== null },
    },
  };
}

/** Locks the activity. The result stores one application after another, and gives the change to record. */
export async function openDesk(
  ctx: Context,
  activityId: string,
): Promise<(applicant: Context, input: Application) => Promise<Change>> {
  const desk = { termsVersion: await findTermsVersion(ctx) };
  await lockActivity(ctx, activityId);
  return (applicant, input) => storeApplication(applicant, input, desk);
}

export function applyAlone(ctx: Context, input: Application): Promise<string> {
  const store = async (): Promise<string> => {
    const take = await openDesk(ctx, input.activityId);
    const change = await take(ctx, input);
    await recordChange(ctx, change);
    return change.entityId;
  };
  return ctx.transaction(store, { turn: input.activityId });
}

/** Applicants take turns, and the next should not wait while this one's answer is read. */
export async function applyToActivity(ctx: Context, input: Application): Promise<Enrollment> {
  return getEnrollment(ctx, await applyAlone(ctx, input));
}
