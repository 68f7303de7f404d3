import type { ChangesHandler, Context } from '#api/platform/context.ts';
import { movedByDays } from '#domain/timetable/times.ts';
import { getActivity } from '../activities/queries/read.ts';
import { findTimetable } from './queries/read.ts';
import { insertMeetings, moveMeetingsToRevisions } from './queries/write.ts';

async function copyToEdition(
  ctx: Context,
  editionId: string,
  { sourceId, days }: { sourceId: string; days: number },
): Promise<void> {
  const { timeZone } = await getActivity(ctx, editionId);
  const meetings = await findTimetable(ctx, sourceId);
  await insertMeetings(
    ctx,
    editionId,
    meetings.map((meeting) => ({ ...meeting, ...movedByDays(timeZone, meeting, days) })),
  );
}

/** A revision takes the timetable over, and a next edition gets a copy on its own dates. */
export const followSuccessors: ChangesHandler = async (ctx, changes) => {
  const revised = changes.filter(({ type }) => type === 'activity.revised');
  if (revised.length > 0)
    await moveMeetingsToRevisions(
      ctx,
      revised.map(({ entityId }) => entityId),
    );
  for (const { type, entityId, details: { sourceId, shiftDays: days = 0 } = {} } of changes)
    if (type === 'activity.editionBegun' && sourceId)
      await copyToEdition(ctx, entityId, { sourceId, days });
};
