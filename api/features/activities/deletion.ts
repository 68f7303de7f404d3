import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { getActivityLocked } from './queries/read.ts';
import { deleteDraftRows } from './queries/write.ts';

/** Nobody can have applied to a draft, so nothing that others hold goes with it. */
export async function deleteDraft(ctx: Context, { id, expectedVersion }: Versioned): Promise<void> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'delete', activity, expectedVersion);
  await deleteDraftRows(ctx, id);
  if (activity.badgeId)
    await recordChange(ctx, { type: 'badge.deleted', entityId: activity.badgeId });
  await recordChange(ctx, { type: 'activity.deleted', entityId: id });
}
