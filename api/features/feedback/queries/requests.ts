import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { SWEEP_BATCH } from '#api/platform/db/batches.ts';
import { among, equals } from '#api/platform/db/conditions.ts';
import { userIdOf } from '#domain/access/actor.ts';
import { PRESENT_STATES } from '#domain/enrollments/vocabulary.ts';
import type { FeedbackRequest } from '#domain/feedback/contract.ts';
import { FEEDBACK } from '#domain/feedback/rules.ts';
import { after, DAY, type Instant } from '#domain/platform/time.ts';

/** An organiser's own answer would leave fewer than five that they cannot tell apart. */
function mayAnswer(now: Instant, days: number): RawBuilder<boolean> {
  return sql`${among('state', PRESENT_STATES)} and cancelled_at is null
    and period_ends_at <= ${now} and period_ends_at > ${after(now, -days * DAY)}
    and enrollments.applicant_id <> coordinator_id
    and not exists (select from co_organisers
      where user_id = enrollments.applicant_id and co_organisers.activity_id = activities.id)`;
}

/** The actor's own alone: whether someone has answered is nobody else's to know. */
export async function findRequests(
  { db, actor, clock }: Context,
  ids: readonly string[],
): Promise<FeedbackRequest[]> {
  const { rows } = await sql<FeedbackRequest>`
    select enrollments.id, is_answered is true as is_answered,
      is_answered is not true and ${mayAnswer(clock.now(), FEEDBACK.daysToAnswer)} as is_open
    from enrollments join activities on activities.id = activity_id
    left join feedback_requests on enrollment_id = enrollments.id
    where ${among('enrollments.id', ids)} and ${equals('enrollments.applicant_id', userIdOf(actor))}`.execute(
    db,
  );
  return rows;
}

interface Asked {
  activityId: string;
  userIds: string[];
}

/** One batch of those to ask. Each is given to one caller only, however many processes sweep. */
export async function claimRequests({ db, clock }: Context): Promise<Asked[]> {
  const { rows } = await sql<Asked>`
    with claimed as (
      insert into feedback_requests (enrollment_id, applicant_id)
      select enrollments.id, applicant_id from enrollments join activities on activities.id = activity_id
      where ${mayAnswer(clock.now(), FEEDBACK.daysToAsk)}
        and not exists (select from feedback_requests where enrollment_id = enrollments.id)
      order by enrollments.id limit ${SWEEP_BATCH}
      on conflict do nothing returning enrollment_id)
    select activity_id, array_agg(applicant_id) as user_ids
    from claimed join enrollments on enrollments.id = enrollment_id group by activity_id`.execute(
    db,
  );
  return rows;
}

/** False if it had been answered already. */
export async function markAnswered(
  { db }: Context,
  request: { enrollmentId: string; applicantId: string },
): Promise<boolean> {
  const marked = await db
    .insertInto('feedbackRequests')
    .values({ ...request, isAnswered: true })
    .onConflict((conflict) =>
      conflict
        .column('enrollmentId')
        .doUpdateSet({ isAnswered: true })
        .where('feedbackRequests.isAnswered', '=', false),
    )
    .returning('enrollmentId')
    .executeTakeFirst();
  return marked !== undefined;
}
