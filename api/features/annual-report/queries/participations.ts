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

const HAS_RESULTS = sql`id in (select activity_id from result_sheets where has_results
  union all select activity_id from erased_participations where has_result)`;

const APPLICATION = sql`enrollments.id, enrollments.applicant_id, activity_id, provider_id, mobility,
  home_institution_id, study_level, gender, ${among('state', PRESENT_STATES)} as is_participant`;

/**
 * The one place that says what an application counts for. It is the start of a `with` that has
 * `chosen`, the activities, and `participations`, their applications with those of erased people.
 * Activities without results have a branch of their own, which saves most of the joining.
 */
export function participationsOf(activities: Condition): RawBuilder<unknown> {
  return sql`
    chosen as materialized (
      select id, provider_id, coalesce(ects_credits, 0) as full_credits, ${MOBILITY} as mobility,
        ${HAS_RESULTS} as has_results
      from activities where ${activities}),
    facts as (
      select ${APPLICATION}, false as has_result, state in ('Participated', 'Awarded') as is_completed,
        full_credits as credits, 0::float8 as credits_recognised
      from chosen join enrollments on activity_id = chosen.id where not has_results
      union all
      -- A badge that was issued before there were any results stands.
      select ${APPLICATION}, is_passed is not null,
        case when is_passed is null then state = 'Awarded' else is_passed and released_at is not null end,
        coalesce(results.credits, full_credits), coalesce(recognitions.credits, 0)
      from chosen join enrollments on activity_id = chosen.id
      left join results on results.enrollment_id = enrollments.id
      left join recognitions on recognitions.enrollment_id = results.enrollment_id where has_results
      union all
      select erased.id, null, activity_id, provider_id, mobility, home_institution_id, study_level, gender,
        is_participant, has_result, is_completed, credits_earned, credits_recognised
      from chosen join erased_participations erased on activity_id = chosen.id),
    participations as (
      select *, case when home_institution_id <> provider_id then mobility end as moved,
        case when is_completed then credits else 0 end as credits_earned
      from facts)`;
}

/** Applications to what is still to come are not kept, since their places go to others. */
export async function keepCountsOf({ db, clock }: Context, userId: string): Promise<void> {
  const theirs = sql<boolean>`id in (select activity_id from enrollments where applicant_id = ${userId}
    and (period_ends_at <= ${clock.now()} or state in ('Participated', 'Absent', 'Awarded')))`;
  await sql`
    with ${participationsOf(theirs)}
    insert into erased_participations (id, activity_id, home_institution_id, study_level, gender,
      is_participant, has_result, is_completed, credits_earned, credits_recognised)
    select gen_random_uuid(), activity_id, home_institution_id, study_level,
      case when is_participant then gender else 'NotSpecified' end,
      is_participant, has_result, is_completed, credits_earned, credits_recognised
    from participations where applicant_id = ${userId}`.execute(db);
}
