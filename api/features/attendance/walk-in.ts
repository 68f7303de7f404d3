import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { SYSTEM, userIdOf } from '#domain/access/actor.ts';
import type { attendanceEndpoints as endpoints } from '#domain/attendance/contract.ts';
import { REGISTERED_STATES } from '#domain/attendance/rules.ts';
import type { Arrival } from '#domain/attendance/schemas.ts';
import { CANDIDATE_STATES } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, Refusal } from '#domain/platform/errors.ts';
import type { ActivityRecord } from '../activities/queries/read.ts';
import { inviteToActivity } from '../enrollments/invite.ts';
import { type EnrollmentRecord, getEnrollment } from '../enrollments/queries/read.ts';
import { findEnrollmentId } from '../enrollments/queries/write.ts';
import { applyEvent } from '../enrollments/transitions.ts';
import { refuseUnlessActive } from '../users/queries.ts';
import { checkIn, openDoor } from './door.ts';
import { findHolders } from './queries/register.ts';

/** By the enrollment's own lifecycle, which judges places, quotas and the home university's word. */
async function givePlace(
  ctx: Context,
  activity: ActivityRecord,
  { userId, earlier }: { userId: string; earlier?: EnrollmentRecord },
): Promise<string> {
  const isOrganiser = activity.allowedActions.includes('manage');
  const isCandidate = earlier && CANDIDATE_STATES.includes(earlier.state);
  const isOrganisersCall =
    isCandidate || earlier?.state === 'Rejected' || userId === userIdOf(ctx.actor);
  if (isOrganisersCall && !isOrganiser) throw new Refusal('ASK_AN_ORGANISER');

  // A helper has no right to invite, so the entry below is what says who did.
  const giver = isOrganiser ? ctx : { ...ctx, actor: SYSTEM };
  if (isCandidate) await applyEvent(giver, earlier, 'accept');
  const { id } = isCandidate
    ? earlier
    : await inviteToActivity(giver, { activityId: activity.id, userId });
  await recordChange(ctx, { type: 'enrollment.walkedIn', entityId: id });
  return id;
}

/** Nobody accepts the terms for them: they confirm the invitation themselves, afterwards. */
export async function admitWalkIn(
  ctx: Context,
  { userId, ...door }: InputOf<typeof endpoints.admitWalkIn>,
): Promise<Arrival> {
  await holdPerson(ctx.db, userId);
  const activity = await openDoor(ctx, door);
  await refuseUnlessActive(ctx, userId);
  const earlierId = await findEnrollmentId(ctx, { activityId: activity.id, applicantId: userId });
  const earlier = earlierId ? await getEnrollment({ ...ctx, actor: SYSTEM }, earlierId) : undefined;
  const id =
    earlier && REGISTERED_STATES.includes(earlier.state)
      ? earlier.id
      : await givePlace(ctx, activity, { userId, earlier });
  return checkIn(ctx, foundOne(await findHolders(ctx, [id])), { ...door, method: 'Name' });
}
