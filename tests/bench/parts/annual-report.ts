import { sql } from 'kysely';
import { addDays } from '#domain/platform/time.ts';
import { ask, timeEach } from '../rig/load.ts';
import { ms, p95, ratio, section, table } from '../rig/report.ts';
import { planVisits, rowsOf } from '../rig/visits.ts';
import { ACTIVITY_PAGE } from '../rig/workloads.ts';

const [ROUNDS, PAGES, REPORTS] = [4, 25, 5];

/** The seed has no study levels, genders or results. A third of the year's activities get results. */
async function fillYear({ ctx }, { from, to }) {
  const run = (query) => query.execute(ctx.db);
  const year = sql`select id from activities where period_end_date between ${from} and ${to}`;
  await run(sql`update enrollments set
      study_level = ('{Bachelor,Bachelor,Master,Doctorate,NULL}'::text[])[1 + abs(hashtext(applicant_id) % 5)],
      gender = ('{Female,Female,Female,Male,Male,Other,NotSpecified}'::text[])[1 + abs(hashtext(applicant_id) % 7)]
    where activity_id in (${year})`);
  await run(sql`insert into result_sheets (activity_id, names, has_results)
    select id, '{}', true from activities where period_ends_at < now() and hashtext(id) % 3 = 0`);
  await run(sql`insert into results (enrollment_id, applicant_id, is_passed, credits, released_at)
    select id, applicant_id, true, 1, now() from enrollments join result_sheets using (activity_id)
    where state in ('Participated', 'Awarded')`);
  await run(sql`insert into recognitions (enrollment_id, applicant_id, credits, decided_at)
    select enrollment_id, applicant_id, credits, now() from results where hashtext(enrollment_id) % 2 = 0`);
  await run(sql`vacuum analyze enrollments, result_sheets, results, recognitions`);
}

export async function annualReport(rig) {
  const campus = await rig.serve(10);
  const today = new Date().toISOString().slice(0, 10);
  const range = { from: addDays(today, -364), to: today };
  const activityPage = await ACTIVITY_PAGE.prepare({
    bff: campus.bff,
    visit: await planVisits(campus),
  });
  await fillYear(campus, range);
  const [{ adminId, stored }] = await rowsOf(
    campus,
    `select (select min(user_id) from user_roles where role = 'Admin') as admin_id, count(*) as stored
    from enrollments join activities on activities.id = activity_id
    where period_end_date between '${range.from}' and '${range.to}' and cancelled_at is null`,
  );
  const report = {
    token: await campus.signIn(adminId),
    operation: 'AnnualReportPageQuery',
    variables: { ...range, isInOrder: true },
  };
  const { totals } = (await ask(campus.bff, report)).annualReport;
  if (totals.applications !== stored || totals.creditsRecognised === 0)
    throw new Error('The report does not hold what was stored');

  const [pageTimes, reportTimes] = [[], []];
  // The first round warms both up.
  for (let round = 0; round <= ROUNDS; round += 1) {
    const pages = await timeEach(rig.sized(PAGES), 1, (index) =>
      ask(campus.bff, activityPage(round * PAGES + index)),
    );
    const reports = await timeEach(rig.sized(REPORTS), 1, () => ask(campus.bff, report));
    if (round === 0) continue;
    pageTimes.push(...pages);
    reportTimes.push(...reports);
  }
  return section(
    'A year’s report',
    `An Admin reads the report on a year of ${stored.toLocaleString('en')} applications at scale 10, where a third of the activities have results. Nothing is cached: each request counts them again. The p95 of ${reportTimes.length} requests, one at a time, alternates with the activity page's. The target is 20 ×.`,
    table(
      ['Activity page', 'Report', 'Ratio'],
      [[ms(p95(pageTimes)), ms(p95(reportTimes)), ratio(p95(reportTimes), p95(pageTimes), 20)]],
    ),
  );
}
