import { deepStrictEqual } from 'node:assert';
import { sql } from 'kysely';
import { post, ask, timeDuring, timeEach } from '../rig/load.ts';
import { withMail } from '../rig/mailing.ts';
import { count, judged, ms, p95, section, table } from '../rig/report.ts';
import { browsing, planVisits, rowsOf } from '../rig/visits.ts';

const [STUDENTS, PLACES, AT_ONCE, BROWSERS] = [2_000, 100, 200, 4];

const APPLY = `mutation ($activityId: ID!) {
  enrollmentApply(input: { activityId: $activityId, reason: "To learn.", acceptedTerms: true }) {
    enrollment { state waitingPosition }
    userErrors { code }
  }
}`;

/** Opens one of the seeded drafts, which nobody has applied to. */
async function openActivity(campus) {
  const [{ id }] = await rowsOf(
    campus,
    `update activities set status = 'Approved', published_at = now(),
       application_flow = 'AutoEnrollment', maximum_enrollments = ${PLACES}
     where id = (select min(id) from activities where status = 'Draft') returning id`,
  );
  return id;
}

/** Whether those who came first have the places, and the rest wait in the order in which they came. */
async function isInOrder({ ctx }, activityId) {
  const { rows } = await sql`
    select applied_at from enrollments where activity_id = ${activityId}
    order by waiting_rank nulls first, applied_at`.execute(ctx.db);
  return rows.every(
    ({ appliedAt }, index) => index === 0 || rows[index - 1].appliedAt <= appliedAt,
  );
}

async function runRush(campus) {
  const visit = await planVisits(campus);
  const activityId = await openActivity(campus);
  const students = await rowsOf(
    campus,
    `select user_id from user_roles where role = 'Student' order by user_id limit ${STUDENTS}`,
  );
  const tokens = [];
  await timeEach(STUDENTS, 4, async (index) =>
    tokens.push(await campus.signIn(students[index].userId)),
  );

  const answers = [];
  const began = performance.now();
  const applying = timeEach(STUDENTS, AT_ONCE, async (index) =>
    answers.push(
      await post(campus.bff, tokens[index], { query: APPLY, variables: { activityId } }),
    ),
  );
  const browsed = await timeDuring(applying, BROWSERS, (index) =>
    ask(campus.bff, browsing(visit, index)),
  );
  const seconds = (performance.now() - began) / 1_000;

  const enrollments = answers.flatMap(({ data }) => data?.enrollmentApply?.enrollment ?? []);
  const placed = enrollments.filter(({ state }) => state === 'Enrolled').length;
  const positions = enrollments.flatMap(({ waitingPosition }) => waitingPosition ?? []);
  deepStrictEqual(
    positions.toSorted((one, other) => one - other),
    positions.map((_, index) => index + 1),
  );
  const isOrdered = await isInOrder(campus, activityId);
  const failed = STUDENTS - enrollments.length;
  return [
    judged(count(placed), placed === PLACES),
    judged(`${count(positions.length)}, ${isOrdered ? 'in' : 'out of'} order`, isOrdered),
    judged(count(failed), failed === 0),
    `${count(seconds)} s`,
    ms(p95(await applying)),
    ms(p95(browsed)),
  ];
}

export async function rush(rig) {
  return section(
    'A rush',
    `${count(STUDENTS)} students apply for ${PLACES} places at scale 10, ${AT_ONCE} at a time, while ${BROWSERS} others browse without a pause.`,
    table(
      ['Placed', 'Waiting', 'Failed', 'All done in', 'p95 applying', 'p95 browsing'],
      [await withMail(rig, runRush, 10)],
    ),
  );
}
