import type { Context } from '#api/platform/context.ts';
import { equals } from '#api/platform/db/conditions.ts';
import { hashToken } from '#api/platform/tokens/signer.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { attendanceEndpoints as endpoints } from '#domain/attendance/contract.ts';
import type { Attendance, Proposal } from '#domain/attendance/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, Refusal } from '#domain/platform/errors.ts';
import { findActivities, getActivityLocked } from '../activities/queries/read.ts';
import { findMovable } from '../enrollments/queries/movable.ts';
import { applyEvents } from '../enrollments/transitions.ts';
import { countArrivals } from './queries/check-ins.ts';
import { findPlans } from './queries/plans.ts';
import { findUnmarked } from './queries/register.ts';
import { findAttendance } from './settings.ts';

interface Proposed {
  id: string;
  proposal: Proposal;
  presentIds: Set<string>;
}

/** There is none without a minimum, or while nobody has been checked in: all would seem absent. */
export async function findProposals(ctx: Context, ids: readonly string[]): Promise<Proposed[]> {
  const managed = (await findActivities(ctx, ids)).filter(
    ({ allowedActions, progress }) => allowedActions.includes('manage') && !progress.isCancelled,
  );
  const managedIds = managed.map(({ id }) => id);
  const arrivals = await countArrivals(ctx, managedIds);
  const everyone = await findUnmarked(ctx, managedIds);
  const now = ctx.clock.now();

  return (await findPlans(ctx, managed)).flatMap(({ activity, occasions, requiredCount }) => {
    const unmarked = everyone.filter(({ activityId }) => activityId === activity.id);
    const wasTaken = occasions.some(({ occasionId }) => arrivals.has(occasionId));
    if (requiredCount === null || !wasTaken || unmarked.length === 0) return [];
    const presentIds = new Set(
      unmarked.filter(({ attended }) => attended >= requiredCount).map(({ id }) => id),
    );
    const proposal = {
      participatedCount: presentIds.size,
      absentCount: unmarked.length - presentIds.size,
      canBeConfirmed:
        activity.progress.hasReachedLastDay && occasions.every(({ startsAt }) => startsAt <= now),
      fingerprint: hashToken(unmarked.map(({ id }) => `${id} ${presentIds.has(id)}`).join()),
    };
    return { id: activity.id, proposal, presentIds };
  });
}

export async function confirmProposal(
  ctx: Context,
  { activityId, fingerprint }: InputOf<typeof endpoints.confirm>,
): Promise<Attendance> {
  const activity = await getActivityLocked(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'manage', activity);
  const [proposed] = await findProposals(ctx, [activityId]);
  if (proposed?.proposal.fingerprint !== fingerprint) throw new Refusal('PROPOSAL_CHANGED');
  if (!proposed.proposal.canBeConfirmed) throw new Refusal('PROPOSAL_TOO_EARLY');

  const where = equals('state', 'Enrolled');
  const unmarked = await findMovable(ctx, activity, { where, order: 'applied_at' });
  const present = unmarked.filter(({ id }) => proposed.presentIds.has(id));
  const absent = unmarked.filter(({ id }) => !proposed.presentIds.has(id));
  await applyEvents(ctx, activity, 'markParticipated', present);
  await applyEvents(ctx, activity, 'markAbsent', absent);
  return foundOne(await findAttendance(ctx, [activityId]));
}
