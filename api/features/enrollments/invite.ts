import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Enrollment, enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { enrollmentLifecycle } from '#domain/enrollments/lifecycle.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { DAY } from '#domain/platform/time.ts';
import { getActivityLocked } from '../activities/queries/read.ts';
import { findAccount, refuseUnlessActive } from '../users/queries.ts';
import { getEnrollment } from './queries/read.ts';
import { findEnrollmentId, insertEnrollment } from './queries/write.ts';
import { newcomerTo } from './situation.ts';
import { stateColumns } from './state-columns.ts';
import { applyEvent } from './transitions.ts';

const REPEATS: RateLimit = { name: 'repeats of one offer', max: 3, windowMs: DAY };

/** Offers a place to someone who has no live application, such as a walk-in, or repeats an offer. */
export async function inviteToActivity(
  ctx: Context,
  { activityId, userId, sendAgain }: InputOf<typeof enrollmentEndpoints.invite>,
): Promise<Enrollment> {
  await holdPerson(ctx.db, userId);
  const activity = await getActivityLocked(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'invite', activity);
  await refuseUnlessActive(ctx, userId);

  const earlierId = await findEnrollmentId(ctx, { activityId, applicantId: userId });
  if (earlierId) {
    const earlier = await getEnrollment(ctx, earlierId);
    const isRepeat = sendAgain && earlier.state === 'Offered';
    if (isRepeat) await spendAllowance(ctx, REPEATS, earlierId);
    await applyEvent(ctx, earlier, isRepeat ? 'inviteAgain' : 'invite', { rejectionReason: null });
    return getEnrollment(ctx, earlierId);
  }

  const id = newId('Enrollment');
  const { institutionId: homeInstitutionId, studyLevel } = found(
    await findAccount(ctx, { id: userId }),
  );
  const state = enrollmentLifecycle.next('invite', newcomerTo(activity, homeInstitutionId));
  await insertEnrollment(ctx, {
    ...(await stateColumns(ctx, activity, 'invite')(state)),
    id,
    activityId,
    applicantId: userId,
    homeInstitutionId,
    studyLevel,
    ownerStatus: 'Approved',
    appliedAt: ctx.clock.now(),
  });
  await recordChange(ctx, {
    type: 'enrollment.invited',
    entityId: id,
    notify: { type: 'PlaceOffered', userIds: [userId] },
  });
  return getEnrollment(ctx, id);
}
