import { deepStrictEqual } from 'node:assert';
import { startSmtp } from '#tests/support/smtp.ts';
import { post, ask, timeDuring, timeEach } from '../rig/load.ts';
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
async function openActivity({ database }) {
  const { rows } = await database.query(
    `update activities set status = 'Approved', published_at = now(),
       application_flow = 'AutoEnrollment', maximum_enrollments = ${PLACES}
     where id = (select min(id) from activities where status = 'Draft') returning id`,
  );
  return rows[0].id;
}

/** Whether those who came first have the places, and the rest wait in the order in which they came. */
async function isInOrder({ database }, activityId) {
  const { rows } = await database.query(
    'select applied_at as at from enrollments where activity_id = $1 order by waiting_rank nulls first, applied_at',
    [activityId],
  );
  return rows.every(({ at }, index) => index === 0 || rows[index - 1].at <= at);
}

async function runRush(campus, size) {
  const visit = await planVisits(campus);
  const activityId = await openActivity(campus);
  const students = await rowsOf(
    campus,
    `select user_id from user_roles where role = 'Student' order by user_id limit ${size}`,
  );
  const tokens = [];
  await timeEach(size, 4, async (index) =>
    tokens.push(await campus.signIn(students[index].userId)),
  );

  const answers = [];
  const began = performance.now();
  const applying = timeEach(size, AT_ONCE, async (index) =>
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
  const failed = size - enrollments.length;
  const cells = [
    judged(count(placed), placed === PLACES),
    judged(`${count(positions.length)}, ${isOrdered ? 'in' : 'out of'} order`, isOrdered),
    judged(count(failed), failed === 0),
    ms(p95(await applying)),
    ms(p95(browsed)),
  ];
  return { cells, pace: size / seconds };
}

export async function rush(rig) {
  const students = rig.sized(STUDENTS);
  const smtp = await startSmtp();
  const rows = [];
  try {
    // Each has the machine to itself, or the mail of one would slow the other.
    for (const place of [0, 1]) {
      const version = (await rig.serveBoth(10, { SMTP_URL: smtp.url }))[place];
      rows.push(await runRush(version, students));
      await version.database.query('delete from pgboss.job');
      await rig.stopServers();
    }
  } finally {
    await smtp.close();
  }
  const [release, current] = rows;
  return section(
    'A rush',
    `${count(students)} students apply for ${PLACES} places at scale 10, ${AT_ONCE} at a time, while ${BROWSERS} others browse without a pause. The target is 3 × the release's pace.`,
    table(
      [
        'Version',
        'Placed',
        'Waiting',
        'Failed',
        'p95 applying',
        'p95 browsing',
        'Applications a second',
        'Ratio',
      ],
      [
        ['Release', ...release.cells, release.pace.toFixed(1), ''],
        [
          'Now',
          ...current.cells,
          current.pace.toFixed(1),
          judged(`${(current.pace / release.pace).toFixed(2)} ×`, current.pace >= 3 * release.pace),
        ],
      ],
    ),
  );
}
