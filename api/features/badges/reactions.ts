import { recordChange, recordChanges } from '#api/platform/changes/record.ts';
import type { ChangeHandler, ChangesHandler } from '#api/platform/context.ts';
import { settleAmendments } from '../amendments/queries.ts';
import { copyBadge, deleteBadgeOf, moveBadgesToRevisions } from './queries/write.ts';

export const followDraft: ChangeHandler = async (ctx, { type, entityId, details = {} }) => {
  const { sourceId, shiftDays = 0 } = details;
  const copyId =
    type === 'activity.editionBegun' &&
    sourceId &&
    (await copyBadge(ctx, { sourceId, activityId: entityId, shiftDays }));
  if (copyId) await recordChange(ctx, { type: 'badge.created', entityId: copyId });
  const badgeId = type === 'activity.deleted' && (await deleteBadgeOf(ctx, entityId));
  if (badgeId) await recordChange(ctx, { type: 'badge.deleted', entityId: badgeId });
};

/** A badge was reviewed beside the rejected text, so it goes to the revision as a draft. */
export const followRevisions: ChangesHandler = async (ctx, changes) => {
  const revised = changes.filter(({ type }) => type === 'activity.revised');
  if (revised.length === 0) return;
  const ids = await moveBadgesToRevisions(
    ctx,
    revised.map(({ entityId }) => entityId),
  );
  await settleAmendments(ctx, ids, 'withdraw');
  await recordChanges(
    ctx,
    ids.map((entityId) => ({ type: 'badge.updated', entityId })),
  );
};
