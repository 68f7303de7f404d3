import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { SWEEP_BATCH } from '#api/platform/db/batches.ts';
import type { Instant } from '#domain/platform/time.ts';

export async function deleteEnrollmentsOf(
  ctx: Context,
  applicantId: string,
): Promise<{ id: string; activityId: string }[]> {
  return ctx.db
    .deleteFrom('enrollments')
    .where('applicantId', '=', applicantId)
    .returning(['id', 'activityId'])
    .execute();
}

/** Takes the files off one batch of applications, and gives the applications' ids. */
export async function detachFilesOfEnded({ db }: Context, endedBy: Instant): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update enrollments set file_id = null where id in (
      select enrollments.id from enrollments join activities on activities.id = activity_id
      where file_id is not null and least(cancelled_at, period_ends_at) <= ${endedBy}
      limit ${SWEEP_BATCH})
    returning id`.execute(db);
  return rows.map(({ id }) => id);
}

/** For a table with an `enrollment_id`: the rows of activities that had ended, or been cancelled, by then. */
export function isOfEnded(endedBy: Instant): RawBuilder<boolean> {
  return sql`exists (select from enrollments join activities on activities.id = activity_id
    where enrollments.id = enrollment_id and least(cancelled_at, period_ends_at) <= ${endedBy})`;
}
