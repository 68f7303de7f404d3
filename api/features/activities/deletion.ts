import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { getActivityLocked } from './queries/read.ts';
import { deleteDraftRows } from './queries/write.ts';

/** Nobody can have applied to a draft, so nothing that others hold goes with it. */
export async function deleteDraft(ctx: Context, { id, expectedVersion }: Versioned): Promise<void> {
  activityPolicy.enforce(ctx.actor, 'delete', await getActivityLocked(ctx, id), expectedVersion);
  // First, so that other features remove their rows that refer to it.
  await recordChange(ctx, { type: 'activity.deleted', entityId: id });
  await deleteDraftRows(ctx, id);
}
