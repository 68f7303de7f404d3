import { ask } from './load.ts';

// A workload has a title, and `prepare`, which gives the function from an index to its request.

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

export const ACTIVITY_PAGE = screen('activity', 'student');

/** What should cost the same however much is stored. */
export const STEADY = [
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
    'members tab',
    'files tab',
  ].map((name) => screen(name, 'student')),
  screen('own home', 'student'),
  screen('people', 'student'),
  screen('managed activities', 'coordinator'),
  screen('applicants', 'coordinator'),
  ...['register', 'results', 'quotas', 'timetable', 'feedback summary'].map((name) =>
    screen(name, 'coordinator'),
  ),
  screen('members', 'admin'),
  deepIn('activities', 'student', 'activities', 'title', '{ activityAvailabilityFilter: All }'),
  deepIn('users', 'admin', 'users', 'name', '{ scope: Managed }'),
  deepIn('posts', 'student', 'posts', 'title'),
  deepIn('enrollments', 'admin', 'enrollments', 'state', '{ scope: Managed }'),
];

const CHARTS = '{ charts { name rows { label count } } }';

/** What has to read more as more is stored. */
export const GROWING = [
  ...[
    'search',
    'search, common word',
    'suggestions',
    'finder, searched',
    'finder, mistyped',
    'finder, counted filters',
    'people, by interest',
  ].map((name) => screen(name, 'student')),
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
