import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { type Chart, chartSchema } from '#domain/statistics/contract.ts';
import { enrollmentAccess } from '../enrollments/queries/access.ts';

/** This month and the eleven before it, in UTC. */
function lastMonths(now: Date): string[] {
  return Array.from({ length: 12 }, (_, index) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 11 + index))
      .toISOString()
      .slice(0, 7),
  );
}

export async function findCharts({ db, actor, clock }: Context): Promise<Chart[]> {
  const months = lastMonths(new Date(clock.now()));
  const since = `${months[0]}-01T00:00:00Z`;
  const { rows } = await sql<Chart['rows'][number] & Pick<Chart, 'name'>>`
    with managed as (
      select enrollments.id, enrollments.state, applicant_id, applied_at, sdgs, provider_id
      from enrollments join activities on activities.id = enrollments.activity_id
      where ${enrollmentAccess.allows(actor, 'manage')}),
    recent as (
      select managed.*, home.name as home, host.name as host, home.id <> host.id as is_away
      from managed join users on users.id = applicant_id
      left join institutions home on home.id = users.institution_id
      join institutions host on host.id = provider_id
      where applied_at >= ${since})
    select name, label, count(*) as count from (
      select 'ApplicationsByMonth' as name, to_char(applied_at at time zone 'UTC', 'YYYY-MM') as label from recent
      union all select 'ApplicationsByInstitution', coalesce(home, '') from recent
      union all select 'ApplicationsByGoal', unnest(sdgs) from recent
      union all select 'Mobility', home || ' → ' || host from recent
        where is_away and state in ('Enrolled', 'Participated', 'Awarded')
      union all select 'BadgesByMonth', to_char(issued_on at time zone 'UTC', 'YYYY-MM')
        from assertions join managed on managed.id = enrollment_id where revoked_at is null
    ) as facts group by name, label order by count desc, label`.execute(db);

  return chartSchema.shape.name.options.map((name) => {
    const own = rows.filter((row) => row.name === name);
    const monthly = months.map(
      (label) => own.find((row) => row.label === label) ?? { label, count: 0 },
    );
    return { name, rows: name.endsWith('ByMonth') ? monthly : own };
  });
}
