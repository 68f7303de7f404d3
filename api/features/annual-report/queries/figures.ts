import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, ALWAYS, anyOf } from '#api/platform/db/conditions.ts';
import type { Figures } from '#domain/annual-report/contract.ts';
import { type DateRange, isCountedByYear } from '#domain/annual-report/periods.ts';
import type { Dimension } from '#domain/annual-report/vocabulary.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import { enrollmentAccess } from '../../enrollments/queries/access.ts';
import { endsIn, participationsOf } from './participations.ts';

export interface CountedRow extends Figures {
  dimension: Dimension | 'Total' | 'Gender' | 'Flow';
  /** For a flow, its home. */
  key: string | null;
  hostId: string | null;
}

/** One statement, so that every figure is of one moment. Applications are summed before activities are spelt out. */
export async function countFigures(
  { db, actor, transaction }: Context,
  range: DateRange,
): Promise<CountedRow[]> {
  const managed = enrollmentAccess.allows(actor, 'manage');
  const followed = enrollmentAccess.allows(actor, 'followForHome');
  const followsStudents = enrollmentPolicy.conditions(actor, 'followForHome').length > 0;
  const query = sql<CountedRow>`
    with ${participationsOf(allOf(endsIn(range), !followsStudents && managed))},
    sums as materialized (
      select activity_id, moved, home_institution_id, enrollments.provider_id, study_level, gender,
        count(*) as applications, count(*) filter (where is_participant) as participants,
        count(*) filter (where is_participant and moved is not null) as mobilities,
        count(*) filter (where is_completed) as completions,
        sum(credits_earned) as earned, sum(credits_recognised) as recognised
      from participations as enrollments
      where ${followsStudents ? anyOf(followed, sql<boolean>`activity_id in (select id from activities where ${managed})`) : ALWAYS}
      group by grouping sets ((activity_id, moved), (home_institution_id, enrollments.provider_id, study_level, gender)))
    select dimension, key, host_id, sum(applications)::bigint as applications, sum(participants)::bigint as participants,
      sum(mobilities)::bigint as mobilities, sum(completions)::bigint as completions,
      round(sum(earned)::numeric, 2)::float8 as credits_earned,
      round(sum(recognised)::numeric, 2)::float8 as credits_recognised
    from (
      select sums.*, dimension, key, null as host_id from sums join activities on activities.id = activity_id,
        lateral (values ('Total', null), ('Type', offer_type), ('Mobility', coalesce(moved, 'NotMobile')),
            ('Period', to_char(period_end_date, ${isCountedByYear(range) ? 'YYYY' : 'YYYY-MM'}))
          union all select 'Field', unnest(coalesce(nullif(offer_fields, '{}'), '{null}'))
          union all select 'Goal', unnest(coalesce(nullif(sdgs, '{}'), '{null}'))) as keys (dimension, key)
      union all
      select * from sums,
        lateral (values ('Flow', home_institution_id, provider_id), ('StudyLevel', study_level, null),
          ('Gender', gender, null)) as keys
      where activity_id is null) as keyed
    group by dimension, key, host_id order by participants desc, key, host_id`;
  return transaction(async () => {
    // With less, the planner would group a large year by sorting it on disk.
    await sql`set local work_mem = '64MB'`.execute(db);
    return (await query.execute(db)).rows;
  });
}
