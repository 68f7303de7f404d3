import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import { after, DAY, type Instant } from '#domain/platform/time.ts';

export async function holdForDigest({ db }: Context, id: string): Promise<void> {
  await db.updateTable('notifications').set({ awaitsDigest: true }).where('id', '=', id).execute();
}

export interface Digest {
  recipientId: string;
  ids: string[];
}

/** Each row is given to one caller only, however many processes ask. */
export async function claimDigests({ db }: Context, before: Instant): Promise<Digest[]> {
  const { rows } = await sql<Digest>`
    with claimed as (
      update notifications set awaits_digest = false
      where awaits_digest and created_at < ${before} returning id, recipient_id)
    select recipient_id, array_agg(id) as ids from claimed group by recipient_id`.execute(db);
  return rows;
}

interface Reminder {
  enrollmentId: string;
  applicantId: string;
  type: NotificationType;
}

/** Each deadline is given once. One that moves is a new deadline. */
export async function claimReminders({ db, clock }: Context): Promise<Reminder[]> {
  const now = clock.now();
  const { rows } = await sql<Reminder>`
    with claimed as (
      insert into reminders (enrollment_id, type, due_at)
      select enrollments.id, 'OfferExpiring', offer_expires_at
      from enrollments join activities on activities.id = activity_id
      where state = 'Offered' and cancelled_at is null
        -- An offer that was made for a day or less needs no reminder.
        and coalesce(offer_due_at, offer_expires_at) - offer_expires_at < make_interval(hours => offer_hours - 24)
        and offer_expires_at > ${now} and offer_expires_at <= ${after(now, DAY)}
      union all
      select enrollments.id, 'ActivityStarting', period_start_date::timestamp at time zone 'UTC'
      from enrollments join activities on activities.id = activity_id
      where state = 'Enrolled' and cancelled_at is null
        and period_start_date = (${now}::timestamptz at time zone time_zone)::date + 1
      on conflict do nothing returning enrollment_id, type)
    select enrollment_id, applicant_id, type
    from claimed join enrollments on enrollments.id = enrollment_id`.execute(db);
  return rows;
}
