import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { attendanceEndpoints as endpoints } from '#domain/attendance/contract.ts';
import type { OfOccasion } from '#domain/attendance/inputs.ts';
import {
  type CheckInMethod,
  doorOpensAt,
  HELPERS_GRACE,
  REGISTERED_STATES,
} from '#domain/attendance/rules.ts';
import type { Arrival } from '#domain/attendance/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, type Problem, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { after, type Instant, momentIn } from '#domain/platform/time.ts';
import { type ActivityRecord, getActivityLocked } from '../activities/queries/read.ts';
import { letOfferOutlast } from '../enrollments/queries/write.ts';
import { deleteCheckIn, findCheckIn, insertCheckIn } from './queries/check-ins.ts';
import { getPlan, type PlannedOccasion } from './queries/plans.ts';
import { findHolders, type Holder } from './queries/register.ts';
import { enrollmentIdIn } from './tickets.ts';

/** Why whoever read the activity cannot check people in to one of its occasions. */
export function doorProblem(
  activity: ActivityRecord,
  occasion: PlannedOccasion,
  now: Instant,
): Problem | null {
  if (activity.progress.isCancelled) return problem('ACTIVITY_CANCELLED');
  const opensAt = doorOpensAt(occasion, activity.timeZone);
  if (now < opensAt)
    return problem('DOOR_NOT_OPEN', null, { value: momentIn(activity.timeZone, opensAt) });
  const isLate = now >= after(occasion.endsAt, HELPERS_GRACE);
  return isLate && !activity.allowedActions.includes('manage') ? problem('DOOR_CLOSED') : null;
}

/** Doors take turns on the activity's lock, so the second of two sees what the first did. */
export async function openDoor(
  ctx: Context,
  { activityId, occasionId }: OfOccasion,
): Promise<ActivityRecord> {
  const activity = await getActivityLocked(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'keepDoor', activity);
  const { occasions } = await getPlan(ctx, activity);
  const occasion = found(occasions.find((each) => each.occasionId === occasionId));
  const refusal = doorProblem(activity, occasion, ctx.clock.now());
  if (refusal) throw new Refusal(refusal);
  return activity;
}

/** The caller holds the activity's lock. */
export async function checkIn(
  ctx: Context,
  { id: enrollmentId, activityId, applicantId, state, name }: Holder,
  { occasionId, method }: { occasionId: string; method: CheckInMethod },
): Promise<Arrival> {
  if (!REGISTERED_STATES.includes(state)) throw new Refusal('NO_PLACE_HELD');
  // Whoever has come must be able to confirm afterwards.
  if (state === 'Offered') await letOfferOutlast(ctx, enrollmentId);
  const key = { enrollmentId, occasionId };
  const earlier = await findCheckIn(ctx, key);
  const checkedInAt = earlier?.checkedInAt ?? ctx.clock.now();
  if (!earlier) {
    const meetingId = occasionId === activityId ? null : occasionId;
    const id = newId('CheckIn');
    await insertCheckIn(ctx, {
      ...key,
      id,
      activityId,
      meetingId,
      applicantId,
      method,
      checkedInAt,
    });
    // Under its own id, so that it floods neither the change feed nor the application's history.
    await recordChange(ctx, {
      type: 'checkIn.recorded',
      entityId: id,
      concerns: { userId: applicantId },
    });
  }
  return { ...key, name, checkedInAt, wasAlreadyIn: !!earlier, isConfirmed: state !== 'Offered' };
}

export async function scanTicket(
  ctx: Context,
  { ticket, ...door }: InputOf<typeof endpoints.scan>,
): Promise<Arrival> {
  await openDoor(ctx, door);
  const [holder] = await findHolders(ctx, [enrollmentIdIn(ctx, ticket)]);
  if (holder && holder.activityId !== door.activityId) throw new Refusal('TICKET_FOREIGN');
  // An erased account leaves no enrollment.
  if (!holder || !REGISTERED_STATES.includes(holder.state)) throw new Refusal('TICKET_WITHDRAWN');
  return checkIn(ctx, holder, { ...door, method: 'Ticket' });
}

export async function checkInByName(
  ctx: Context,
  { enrollmentId, ...door }: InputOf<typeof endpoints.record>,
): Promise<Arrival> {
  await openDoor(ctx, door);
  const holders = await findHolders(ctx, [enrollmentId]);
  const holder = found(holders.find(({ activityId }) => activityId === door.activityId));
  return checkIn(ctx, holder, { ...door, method: 'Name' });
}

export async function undoCheckIn(
  ctx: Context,
  { enrollmentId, ...door }: InputOf<typeof endpoints.undo>,
): Promise<void> {
  await openDoor(ctx, door);
  const deleted = await deleteCheckIn(ctx, { enrollmentId, occasionId: door.occasionId });
  if (deleted)
    await recordChange(ctx, {
      type: 'checkIn.undone',
      entityId: deleted.id,
      concerns: { userId: deleted.applicantId },
    });
}
