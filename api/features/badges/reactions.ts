import { recordChange } from '#api/platform/changes/record.ts';
import type { ChangeHandler } from '#api/platform/context.ts';
import { deleteBadgeOf } from './queries/write.ts';

export const followDeletedDraft: ChangeHandler = async (ctx, { type, entityId }) => {
  const badgeId = type === 'activity.deleted' && (await deleteBadgeOf(ctx, entityId));
  if (badgeId) await recordChange(ctx, { type: 'badge.deleted', entityId: badgeId });
};
