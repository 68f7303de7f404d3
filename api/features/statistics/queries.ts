import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Chart } from '#domain/statistics/contract.ts';
import { enrollmentAccess } from '../enrollments/queries/access.ts';

export type ChartRow = Chart['rows'][number] & Pick<Chart, 'name'>;

/** The same text for all who manage the same applications, such as every Admin. */
export function chartScopeOf({ db, actor }: Context): string {
  const { sql: text, parameters } = enrollmentAccess.allows(actor, 'manage').compile(db);
  return JSON.stringify([text, parameters]);
}

/** The applications are read once, and summed before anything is joined to them or spelt out. */
export async function countChartRows({ db, actor }: Context, since: string): Promise<ChartRow[]> {
  const managed = enrollmentAccess.allows(actor, 'manage');
  const { rows } = await sql<ChartRow>`
    with recent as materialized (
      select activity_id, users.institution_id as home_id,
        date_trunc('month', applied_at at time zone 'UTC') as month, count(*) as applied,
        count(*) filter (where state in ('Enrolled', 'Participated', 'Awarded')) as placed
      from enrollments join activities on activities.id = activity_id join users on users.id = applicant_id
      where applied_at >= ${since} and ${managed} group by 1, 2, 3),
    flows as materialized (
      select home_id, provider_id, sum(applied) as applied, sum(placed) as placed
      from recent join activities on activities.id = activity_id group by 1, 2)
    select name, label, sum(count)::bigint as count from (
      select 'ApplicationsByMonth' as name, to_char(month, 'YYYY-MM') as label, sum(applied) as count
        from recent group by month
      union all select 'ApplicationsByInstitution', coalesce(home.name, ''), applied
        from flows left join institutions home on home.id = home_id
      union all select 'ApplicationsByGoal', unnest(sdgs), applied
        from (select activity_id, sum(applied) as applied from recent group by 1) as summed
        join activities on activities.id = activity_id
      union all select 'Mobility', home.name || ' → ' || host.name, placed
        from flows join institutions home on home.id = home_id join institutions host on host.id = provider_id
        where home_id <> provider_id and placed > 0
      union all select 'BadgesByMonth', to_char(month, 'YYYY-MM'), count from (
        select date_trunc('month', issued_on at time zone 'UTC') as month, count(*)
        from assertions join activities on activities.id = activity_id
        where issued_on >= ${since} and revoked_at is null and enrollment_id is not null and ${managed}
        group by 1) as issued
    ) as facts group by name, label order by count desc, label`.execute(db);
  return rows;
}
