import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { SWEEP_BATCH } from '#api/platform/db/batches.ts';
import type { Instant } from '#domain/platform/time.ts';

/** Locks the activities that someone has applied to, in an order that two erasures share. */
export async function lockActivitiesAppliedTo({ db }: Context, applicantId: string): Promise<void> {
  await sql`
    select from activities
    where id in (select activity_id from enrollments where applicant_id = ${applicantId})
    order by id for no key update`.execute(db);
}

export async function deleteEnrollmentsOf(
  ctx: Context,
  applicantId: string,
): Promise<{ id: string; activityId: string }[]> {
  await lockActivitiesAppliedTo(ctx, applicantId);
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
