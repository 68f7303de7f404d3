import type { ChangeHandler, ChangesHandler } from '#api/platform/context.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { copyScale, touchSheet } from './queries/sheets.ts';
import { deleteDrafts, findOfAbsent } from './queries/write.ts';

export const followEdition: ChangeHandler = async (ctx, { type, entityId, details }) => {
  if (type === 'activity.editionBegun' && details?.sourceId)
    await copyScale(ctx, details.sourceId, entityId);
};

/** Only someone who took part has a result. */
export const followAbsences: ChangesHandler = async (ctx, changes) => {
  const marked = changes.filter(({ type }) => type === 'enrollment.attendanceMarked');
  if (marked.length === 0) return;
  const results = await findOfAbsent(
    ctx,
    marked.map(({ entityId }) => entityId),
  );
  if (results.length === 0) return;
  if (results.some(({ releasedAt }) => releasedAt)) throw new Refusal('RESULT_RELEASED');
  await deleteDrafts(
    ctx,
    results.map(({ id }) => id),
  );
  for (const id of new Set(results.map(({ activityId }) => activityId))) await touchSheet(ctx, id);
};
