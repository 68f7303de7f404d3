import { sql } from 'kysely';
import { newId } from '#domain/platform/ids.ts';
import { ask, timeEach } from '../rig/load.ts';
import { ms, p95, ratio, section, table } from '../rig/report.ts';
import { planVisits, rowsOf } from '../rig/visits.ts';
import { ACTIVITY_PAGE } from '../rig/workloads.ts';

const [APPLICATIONS, QUESTIONS, REVIEWERS] = [2_000, 20, 3];
const [ROUNDS, REQUESTS] = [4, 25];

const FORM = Array.from({ length: QUESTIONS }, (_, index) => ({
  key: `q${index}`,
  kind: 'LongText',
  label: `Question ${index}`,
  help: null,
  choices: [],
  isRequired: true,
  stage: 'Applying',
  isSensitive: false,
}));

/** A copy of an open activity, with its own applications, answers and scores. */
async function addProgramme(campus) {
  const id = newId('Activity');
  const run = (query) => query.execute(campus.ctx.db);
  const copied = sql`status, title, time_zone, offer_start_date, offer_end_date, period_start_date, period_end_date,
    period_ends_at, community_id, provider_id, creator_id, coordinator_id, created_at`;
  await run(sql`insert into activities (id, questions, ${copied})
    select ${id}, ${JSON.stringify(FORM)}::text::jsonb, ${copied} from activities
    where status = 'Approved' and window_opens_at < now() and window_closes_at > now() order by id limit 1`);
  await run(
    sql`insert into committees (activity_id, criteria) values (${id}, '[{"name": "Overall", "weight": 1}]')`,
  );
  const others = sql`from users where id <> (select coordinator_id from activities where id = ${id}) order by id`;
  await run(
    sql`insert into reviewers (activity_id, user_id) select ${id}, id ${others} desc limit ${REVIEWERS}`,
  );
  await run(sql`insert into enrollments (id, activity_id, applicant_id, home_institution_id, state, owner_status, terms_version, applied_at)
    select 'enr_' || md5(${id} || id), ${id}, id, institution_id, 'Applied', 'Pending', 1, now() ${others} limit ${APPLICATIONS}`);
  await run(sql`insert into answers (enrollment_id, applicant_id, key, question, is_sensitive, entries)
    select enrollments.id, applicant_id, question ->> 'key', question, false, array[repeat(md5(enrollments.id) || ' ', 6)]
    from enrollments join activities on activities.id = activity_id, jsonb_array_elements(questions) as question
    where activity_id = ${id}`);
  await run(sql`insert into scores (id, enrollment_id, reviewer_id, marks, total, scored_at)
    select 'scr_' || md5(id || user_id), id, user_id, array[mark], mark, now()
    from enrollments join reviewers using (activity_id), abs(hashtext(id || user_id) % 11) as mark where activity_id = ${id}`);
  await run(sql`vacuum analyze enrollments, answers, scores, reviewers`);
  const [{ coordinatorId }] = await rowsOf(
    campus,
    `select coordinator_id from activities where id = '${id}'`,
  );
  return { activityId: id, token: await campus.signIn(coordinatorId) };
}

export async function selection(rig) {
  const campus = await rig.serve(1);
  const activityPage = await ACTIVITY_PAGE.prepare({
    bff: campus.bff,
    visit: await planVisits(campus),
  });
  const { activityId, token } = await addProgramme(campus);
  const ranking = (index) => ({
    token,
    operation: 'ApplicantsPageQuery',
    variables: {
      activityId,
      filter: { scope: 'Managed', activityId },
      sortField: 'Score',
      page: 1 + (index % 20),
      pageSize: 10,
    },
  });
  const { enrollments } = await ask(campus.bff, ranking(0));
  const [{ answers, assessment }] = enrollments.nodes;
  if (
    `${enrollments.totalCount} ${answers.length} ${assessment.count}` !==
    `${APPLICATIONS} ${QUESTIONS} ${REVIEWERS}`
  )
    throw new Error('The table does not hold what was stored');

  const [pageTimes, tableTimes] = [[], []];
  // The first round warms both up.
  for (let round = 0; round <= ROUNDS; round += 1) {
    for (const [visitAt, times] of [
      [activityPage, pageTimes],
      [ranking, tableTimes],
    ]) {
      const taken = await timeEach(rig.sized(REQUESTS), 1, (index) =>
        ask(campus.bff, visitAt(round * REQUESTS + index)),
      );
      if (round > 0) times.push(...taken);
    }
  }
  return section(
    'A large selection',
    `An organiser pages through 2,000 applications by score, ten at a time, each with ${QUESTIONS} answers and ${REVIEWERS} scores, at scale 1. The p95 of ${tableTimes.length} requests, one at a time, alternates with the activity page's. The target is 3 ×.`,
    table(
      ['Activity page', 'Table by score', 'Ratio'],
      [[ms(p95(pageTimes)), ms(p95(tableTimes)), ratio(p95(tableTimes), p95(pageTimes), 3)]],
    ),
  );
}
