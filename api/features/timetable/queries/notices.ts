import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { among } from '#api/platform/db/conditions.ts';
import { newId } from '#domain/platform/ids.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { MeetingChange, PlannedMeeting } from '#domain/timetable/changes.ts';
import { activityAccess } from '../../activities/queries/access.ts';

const LISTED_CHANGES = 20;

/** Opens a batch, or adds to the open one. A batch that is due stays due. */
export async function extendBatch(
  { db, clock }: Context,
  batch: { activityId: string; earlier: readonly PlannedMeeting[]; dueAt: Instant },
): Promise<void> {
  await db
    .insertInto('timetableNotices')
    .values({ ...batch, id: newId('TimetableNotice'), earlier: JSON.stringify(batch.earlier) })
    .onConflict((conflict) =>
      conflict
        .column('activityId')
        .where('earlier', 'is not', null)
        .doUpdateSet({ dueAt: batch.dueAt })
        .where('timetableNotices.dueAt', '>', clock.now()),
    )
    .execute();
}

export function findDueBatches(
  { db, clock }: Context,
  activityId?: string,
): Promise<{ id: string; activityId: string; earlier: PlannedMeeting[] }[]> {
  return db
    .selectFrom('timetableNotices')
    .select(['id', 'activityId', 'earlier'])
    .where('earlier', 'is not', null)
    .where('dueAt', '<=', clock.now())
    .where((where) => where.and({ activityId }))
    .$narrowType<{ earlier: PlannedMeeting[] }>()
    .execute();
}

export async function closeBatch(
  { db }: Context,
  id: string,
  changes: readonly MeetingChange[],
): Promise<void> {
  const listed = JSON.stringify(changes.slice(0, LISTED_CHANGES));
  await db
    .updateTable('timetableNotices')
    .set({ earlier: null, changes: listed, changeCount: changes.length })
    .where('id', '=', id)
    .execute();
}

export interface Notice {
  id: string;
  activityId: string;
  title: string;
  timeZone: string;
  changes: MeetingChange[];
  changeCount: number;
}

export function findNotices({ db, actor }: Context, ids: readonly string[]): Promise<Notice[]> {
  return db
    .selectFrom('timetableNotices')
    .innerJoin('activities', 'activities.id', 'activityId')
    .select(['timetableNotices.id', 'activityId', 'title', 'timeZone', 'changes', 'changeCount'])
    .where(among('timetableNotices.id', ids))
    .where(activityAccess.visibleTo(actor))
    .execute();
}

export function deleteNoticesUpTo({ db }: Context, cutoff: Instant): Promise<void> {
  return deleteInBatches(db, 'timetableNotices', sql`earlier is null and due_at <= ${cutoff}`);
}
