import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { settleAmendments } from '../amendments/queries.ts';
import { findOrganiserIds, getActivity, getActivityLocked } from './queries/read.ts';
import { changeActivity } from './queries/write.ts';

export async function cancelActivity(
  ctx: Context,
  { id, expectedVersion, reason }: Versioned & { reason: string },
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'cancel', activity, expectedVersion);

  await settleAmendments(ctx, [id], 'withdraw');
  await changeActivity(ctx, id, {
    cancelledAt: ctx.clock.now(),
    cancellationReason: reason,
    reviewDueAt: null,
  });
  const userIds = await findOrganiserIds(ctx, activity);
  await recordChange(ctx, {
    type: 'activity.cancelled',
    entityId: id,
    notify: { type: 'ActivityCancelled', userIds },
  });
  return getActivity(ctx, id);
}
