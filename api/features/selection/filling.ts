import { createHash } from 'node:crypto';
import type { Context } from '#api/platform/context.ts';
import { equals } from '#api/platform/db/conditions.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { thoseWhoFit } from '#domain/activities/quotas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { FillPlan, selectionEndpoints } from '#domain/selection/contract.ts';
import { type ActivityRecord, getActivity, getActivityLocked } from '../activities/queries/read.ts';
import { findMovable } from '../enrollments/queries/movable.ts';
import type { Movable } from '../enrollments/situation.ts';
import { applyEvents } from '../enrollments/transitions.ts';
import { findStandings } from './queries/ranking.ts';

interface Plan extends FillPlan {
  placed: Movable[];
  waiting: Movable[];
}

/** Null when the actor may not see the whole ranking. */
async function planFor(ctx: Context, activity: ActivityRecord): Promise<Plan | null> {
  activityPolicy.enforce(ctx.actor, 'manage', activity);
  const standings = await findStandings(ctx, activity.id);
  if (standings.some(({ isReadable }) => !isReadable)) return null;
  const applied = await findMovable(ctx, activity, {
    where: equals('state', 'Applied'),
    order: 'applied_at',
  });
  const byId = new Map(applied.map((each) => [each.id, each]));
  const scored = standings.flatMap(({ id, mean }) => {
    const enrollment = byId.get(id);
    return enrollment && mean !== null ? { ...enrollment, mean } : [];
  });

  const ranked = scored.filter(({ homeConfirmation }) => homeConfirmation?.status !== 'Refused');
  const cleared = ranked.filter(({ homeConfirmation }) => homeConfirmation?.status !== 'Pending');
  const placed = new Set(thoseWhoFit(activity, cleared));
  const ranking = ranked.map((each) => ({
    enrollmentId: each.id,
    mean: each.mean,
    getsPlace: placed.has(each),
  }));
  return {
    placed: [...placed],
    waiting: ranked.filter((each) => !placed.has(each)),
    ranking: ranking.slice(0, LIMITS.fillPreview),
    placeCount: placed.size,
    waitingCount: ranked.length - placed.size,
    unscoredCount: standings.length - scored.length,
    refusedCount: scored.length - ranked.length,
    fingerprint: createHash('sha256')
      .update(ranking.map(({ enrollmentId, getsPlace }) => `${enrollmentId} ${getsPlace}`).join())
      .digest('base64url'),
  };
}

export async function previewFill(
  ctx: Context,
  { activityId }: { activityId: string },
): Promise<FillPlan | null> {
  return planFor(ctx, await getActivity(ctx, activityId));
}

export async function fillPlaces(
  ctx: Context,
  { activityId, fingerprint }: InputOf<typeof selectionEndpoints.fill>,
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, activityId);
  const plan = await planFor(ctx, activity);
  if (!plan) throw new Refusal('RANKING_HIDDEN');
  if (plan.fingerprint !== fingerprint) throw new Refusal('RANKING_CHANGED');
  await applyEvents(ctx, activity, 'accept', plan.placed);
  await applyEvents(ctx, activity, 'waitlist', plan.waiting);
  return getActivity(ctx, activityId);
}
