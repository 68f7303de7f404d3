import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { heldUnder, totalProblems } from '#domain/activities/quotas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { dayIn } from '#domain/platform/time.ts';
import type { quotaEndpoints } from '#domain/quotas/contract.ts';
import { institutionProblems } from '../activities/checks.ts';
import { findHomeTallies } from '../activities/queries/homes.ts';
import { type ActivityRecord, getActivity, getActivityLocked } from '../activities/queries/read.ts';
import { changeActivity } from '../activities/queries/write.ts';
import { findIdsNearRelease } from './queries.ts';

function hasCome({ clock }: Context, { timeZone }: ActivityRecord, date: string | null): boolean {
  return date !== null && date <= dayIn(timeZone, clock.now());
}

export async function setQuotas(
  ctx: Context,
  { id, expectedVersion, ...given }: InputOf<typeof quotaEndpoints.set>,
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'manage', activity, expectedVersion);
  const { quotas: planned = activity.quotas, releaseDate = activity.quotaReleaseDate } = given;
  const quotas = heldUnder(planned, await findHomeTallies(ctx, id));
  refuseIfAny([
    ...(await institutionProblems(
      ctx,
      quotas.map(({ institutionId }) => institutionId),
      'quotas',
    )),
    ...quotas.flatMap(({ places, held }, index) =>
      places < held
        ? problem('FEWER_PLACES_THAN_HELD', `quotas.${index}.places`, { value: held })
        : [],
    ),
    ...totalProblems({ ...activity, quotas }, 'quotas'),
    ...(hasCome(ctx, activity, given.releaseDate ?? null)
      ? [problem('DATE_NOT_AHEAD', 'releaseDate')]
      : []),
  ]);

  await changeActivity(ctx, id, {
    plannedQuotas: quotas.map(({ institutionId, places }) => ({ institutionId, places })),
    quotaReleaseDate: quotas.length > 0 ? releaseDate : null,
    areQuotasReleased: false,
  });
  await recordChange(ctx, { type: 'activity.quotasChanged', entityId: id });
  return getActivity(ctx, id);
}

async function release(ctx: Context, id: string): Promise<void> {
  await changeActivity(ctx, id, { areQuotasReleased: true, quotaReleaseDate: null });
  await recordChange(ctx, { type: 'activity.quotasReleased', entityId: id });
}

export async function releaseQuotas(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'manage', activity, expectedVersion);
  if (activity.quotas.length === 0) throw new Refusal('WRONG_STATE');
  await release(ctx, id);
  return getActivity(ctx, id);
}

export async function releaseDueQuotas(ctx: Context): Promise<void> {
  for (const id of await findIdsNearRelease(ctx)) {
    await ctx.transaction(async () => {
      const activity = await getActivityLocked(ctx, id);
      if (hasCome(ctx, activity, activity.quotaReleaseDate)) await release(ctx, id);
    });
  }
}
