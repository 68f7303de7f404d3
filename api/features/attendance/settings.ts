import { recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { attendanceEndpoints as endpoints } from '#domain/attendance/contract.ts';
import { nearestTo } from '#domain/attendance/rules.ts';
import type { Attendance } from '#domain/attendance/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { findActivities, getActivityLocked } from '../activities/queries/read.ts';
import { findUsers } from '../users/queries.ts';
import { doorProblem } from './door.ts';
import { countArrivals } from './queries/check-ins.ts';
import { findPlans, getPlan, replaceRules } from './queries/plans.ts';
import { occasionsTakingCodes } from './tickets.ts';

/** For organisers and door helpers. */
export async function findAttendance(ctx: Context, ids: readonly string[]): Promise<Attendance[]> {
  const kept = (await findActivities(ctx, ids)).filter(({ allowedActions }) =>
    allowedActions.includes('keepDoor'),
  );
  const arrivals = await countArrivals(
    ctx,
    kept.map(({ id }) => id),
  );
  const now = ctx.clock.now();
  return (await findPlans(ctx, kept)).map((plan) => {
    const { activity, occasions } = plan;
    const live = occasionsTakingCodes(plan, now);
    return {
      ...plan,
      id: activity.id,
      expectedCount: activity.placesHeld,
      helperIds: activity.allowedActions.includes('manage') ? plan.helperIds : [],
      nearestOccasionId: nearestTo(now, occasions)?.occasionId ?? null,
      occasions: occasions.map((occasion) => ({
        ...occasion,
        arrivedCount: arrivals.get(occasion.occasionId) ?? 0,
        isOpen: !doorProblem(activity, occasion, now),
        takesCode: live.includes(occasion),
      })),
    };
  });
}

export async function setAttendance(
  ctx: Context,
  { activityId, expectedVersion, ...given }: InputOf<typeof endpoints.set>,
): Promise<Attendance> {
  for (const userId of given.helperIds?.toSorted() ?? []) await holdPerson(ctx.db, userId);
  const activity = await getActivityLocked(ctx, activityId);
  const before = await getPlan(ctx, activity);
  activityPolicy.enforce(ctx.actor, 'manage', { ...activity, ...before }, expectedVersion);
  activityPolicy.enforce(ctx.actor, 'keepDoor', activity);

  const { minimumPercent = before.minimumPercent, helperIds = before.helperIds } = given;
  const added = helperIds.filter((id) => !before.helperIds.includes(id));
  const people = await findUsers(ctx, added);
  if (people.filter((each) => each.allowedActions.includes('find')).length < added.length)
    throw new Refusal(problem('NOT_FOUND', 'helperIds'));

  await replaceRules(ctx, activityId, { minimumPercent, helperIds });
  await recordChanges(ctx, [
    { type: 'activity.attendanceSet', entityId: activityId },
    ...added.map((userId) => ({
      type: 'activity.doorHelperAdded' as const,
      entityId: activityId,
      concerns: { userId },
      notify: { type: 'DoorHelperAdded' as const, userIds: [userId] },
    })),
  ]);
  return foundOne(await findAttendance(ctx, [activityId]));
}
