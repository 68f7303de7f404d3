import { ask, timeEach } from '../rig/load.ts';
import { ms, p95, ratio, section, table } from '../rig/report.ts';
import { planVisits } from '../rig/visits.ts';

const [ROUNDS, REQUESTS] = [4, 25];

const screen = (name, viewer, title = name) => ({
  title: `${title} (${viewer})`,
  prepare:
    async ({ visit }) =>
    (index) =>
      visit(name, viewer, index),
});

const asking = (title, viewer, query) => ({
  title: `${title} (${viewer})`,
  prepare:
    async ({ visit }) =>
    (index) => ({ token: visit('finder', viewer, index).token, query }),
});

/** A page of 20 that starts nine tenths of the way down a list. */
const deepIn = (title, viewer, field, fields, filter = '{}') => ({
  title: `cursor deep in ${title} (${viewer})`,
  async prepare({ visit, bff }) {
    const { token } = visit('finder', viewer, 0);
    const read = async (paging, selection) =>
      (
        await ask(bff, {
          token,
          query: `{ list: ${field}(filter: ${filter}, ${paging}) { ${selection} } }`,
        })
      ).list;
    const { totalCount } = await read('first: 0', 'totalCount');
    const { pageInfo } = await read(
      `first: 100, page: ${Math.floor(totalCount * 0.009)}`,
      'pageInfo { endCursor }',
    );
    const query = `{ ${field}(filter: ${filter}, after: "${pageInfo.endCursor}") { nodes { ${fields} } } }`;
    return () => ({ token, query });
  },
});

const ACTIVITY_PAGE = screen('activity', 'student');

const STEADY = [
  ACTIVITY_PAGE,
  ...[
    'community',
    'thread',
    'profile',
    'finder',
    'communities',
    'forum',
    'my activities',
    'wallet',
  ].map((name) => screen(name, 'student')),
  screen('HomePageQuery', 'student', 'home'),
  screen('managed activities', 'coordinator'),
  screen('applicants', 'coordinator'),
  screen('members', 'admin'),
  deepIn('activities', 'student', 'activities', 'title', '{ activityAvailabilityFilter: All }'),
  deepIn('users', 'admin', 'users', 'name', '{ scope: Managed }'),
  deepIn('posts', 'student', 'posts', 'title'),
  deepIn('enrollments', 'admin', 'enrollments', 'state', '{ scope: Managed }'),
];

const CHARTS = '{ charts { name rows { label count } } }';

const GROWING = [
  screen('search', 'student'),
  screen('finder, by title', 'student'),
  screen('forum, by a common word', 'student'),
  screen('forum, by a rare word', 'student'),
  screen('people picker', 'coordinator'),
  screen('users, by name', 'admin'),
  screen('all applicants, by name', 'admin'),
  screen('users', 'admin', 'all users, counted'),
  screen('all applicants', 'coordinator', 'all applicants, counted'),
  screen('all applicants', 'admin', 'all applicants, counted'),
  screen('issued badges', 'admin', 'all issued badges, counted'),
  asking('charts', 'coordinator', CHARTS),
  asking('charts', 'admin', CHARTS),
  screen('OverviewPageQuery', 'admin', 'overview'),
];

/** The p95 on each alliance. They take turns, and a first round warms them up. */
async function measure({ title, prepare }, alliances, requests) {
  console.error(`  ${title}`);
  const runs = [];
  for (const alliance of alliances)
    runs.push({ bff: alliance.bff, visitAt: await prepare(alliance), times: [] });
  for (let round = 0; round <= ROUNDS; round += 1) {
    for (const { bff, visitAt, times } of round % 2 ? runs.toReversed() : runs) {
      const taken = await timeEach(requests, 1, (index) =>
        ask(bff, visitAt(round * requests + index)),
      );
      if (round > 0) times.push(...taken);
    }
  }
  return runs.map(({ times }) => p95(times));
}

export async function latency(rig) {
  const alliances = [];
  for (const scale of [1, 10]) {
    const campus = await rig.serve(scale);
    alliances.push({ bff: campus.bff, visit: await planVisits(campus) });
  }
  const requests = rig.sized(REQUESTS);
  // A cold process would make the first row slow, and that row is the second table's yardstick.
  for (let pass = 0; pass < 2; pass += 1) await measure(ACTIVITY_PAGE, alliances, requests);

  const steady = [];
  for (const workload of STEADY)
    steady.push([workload.title, ...(await measure(workload, alliances, requests))]);
  const [[, , activityPage]] = steady;
  const growing = [];
  for (const workload of GROWING)
    growing.push([workload.title, ...(await measure(workload, alliances.slice(1), requests))]);

  return section(
    'Ten times the data',
    `The p95 of ${ROUNDS * requests} requests, one at a time, in alternating rounds. The target is 2 ×.`,
    table(
      ['Screen', 'Scale 1', 'Scale 10', 'Ratio'],
      steady.map(([title, small, large]) => [title, ms(small), ms(large), ratio(large, small, 2)]),
    ),
    'Searches, exact counts and charts read more as the data grows. Their target is 10 × the activity page.',
    table(
      ['Screen', 'Scale 10', 'To the activity page'],
      growing.map(([title, time]) => [title, ms(time), ratio(time, activityPage, 10)]),
    ),
  );
}
