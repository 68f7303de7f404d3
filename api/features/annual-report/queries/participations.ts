import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, type Condition } from '#api/platform/db/conditions.ts';
import type { DateRange } from '#domain/annual-report/periods.ts';
import { AUDIENCE_TYPES } from '#domain/annual-report/vocabulary.ts';
import { PRESENT_STATES } from '#domain/enrollments/vocabulary.ts';

export function endsIn({ from, to }: DateRange): RawBuilder<boolean> {
  return sql`status = 'Approved' and cancelled_at is null and period_end_date between ${from} and ${to}`;
}

/** How a visitor would attend. Null for a type that makes nobody mobile. */
const MOBILITY = sql`case when ${among('offer_type', AUDIENCE_TYPES)} then null else coalesce(
  (select case when count(location) = 0 then 'Virtual' when count(join_url) = 0 then 'Physical' else 'Blended' end
    from meetings where activity_id = activities.id having count(*) > 0),
  case participation_mode when 'Remote' then 'Virtual' when 'Hybrid' then 'Blended' else 'Physical' end) end`;

const IS_COMPLETED = sql`case when results.enrollment_id is not null then is_passed and released_at is not null
  else state = 'Awarded' or (state = 'Participated' and graded.activity_id is null) end`;

/**
 * The one place that says what an application counts for. It is the start of a `with` that has
 * `chosen`, the activities, and `participations`, their applications with those of erased people.
 */
export function participationsOf(activities: Condition): RawBuilder<unknown> {
  return sql`
    chosen as materialized (
      select id, provider_id, ects_credits, ${MOBILITY} as mobility from activities where ${activities}),
    graded as materialized (
      select activity_id from chosen join enrollments on activity_id = chosen.id
        join results on enrollment_id = enrollments.id
      union select activity_id from erased_participations where has_result),
    facts as (
      select enrollments.id, enrollments.applicant_id, enrollments.activity_id, provider_id, mobility,
        home_institution_id, enrollments.study_level, gender,
        ${among('state', PRESENT_STATES)} as is_participant,
        results.enrollment_id is not null as has_result, ${IS_COMPLETED} as is_completed,
        case when ${IS_COMPLETED} then coalesce(results.credits, ects_credits, 0) else 0 end as credits_earned,
        coalesce(recognitions.credits, 0) as credits_recognised
      from chosen join enrollments on enrollments.activity_id = chosen.id
      left join graded on graded.activity_id = chosen.id
      left join users on users.id = enrollments.applicant_id and gender <> 'NotSpecified'
      left join results on results.enrollment_id = enrollments.id
      left join recognitions on recognitions.enrollment_id = results.enrollment_id
      union all
      select erased.id, null, activity_id, provider_id, mobility, home_institution_id, study_level, gender,
        is_participant, has_result, is_completed, credits_earned, credits_recognised
      from chosen join erased_participations erased on activity_id = chosen.id),
    participations as (
      select *, case when home_institution_id <> provider_id then mobility end as moved from facts)`;
}

/** Applications to what is still to come are not kept, since their places go to others. */
export async function keepCountsOf({ db, clock }: Context, userId: string): Promise<void> {
  const theirs = sql<boolean>`id in (select activity_id from enrollments where applicant_id = ${userId}
    and (period_ends_at <= ${clock.now()} or state in ('Participated', 'Absent', 'Awarded')))`;
  await sql`
    with ${participationsOf(theirs)}
    insert into erased_participations (id, activity_id, home_institution_id, study_level, gender,
      is_participant, has_result, is_completed, credits_earned, credits_recognised)
    select gen_random_uuid(), activity_id, home_institution_id, study_level, case when is_participant then gender end,
      is_participant, has_result, is_completed, credits_earned, credits_recognised
    from participations where applicant_id = ${userId}`.execute(db);
}
