import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { operationsIn } from '#tests/support/screens.ts';

/** Release 0.1.0, which the current code is measured against. */
const COMMIT = 'bb180d4';

const list = (filter, more) => ({ page: 1, pageSize: 12, filter, ...more });
const UPCOMING = { activityAvailabilityFilter: 'Upcoming' };

/** Its client's queries for the screens that are compared. */
// oxfmt-ignore
const SCREENS = {
  finder: ['FinderPageQuery', () => list({ ...UPCOMING, communityScopeFilter: 'AllCommunities' }, { sortField: 'PublishDate' })],
  activity: ['ActivityPageQuery', ({ activityId }) => ({ id: activityId })],
  forum: ['CommunityPageQuery', ({ communityId }) => list(UPCOMING, { pageSize: 10, sortField: 'PublishDate', id: communityId, isForum: true, isSearching: false })],
  thread: ['ThreadPageQuery', ({ postId }) => ({ id: postId })],
  'my activities': ['MyActivitiesPageQuery', () => list({}, { sortDirection: 'Ascending' })],
};

/** Installs and builds it in a directory, from the repository's history, unless that has been done. */
export function buildRelease(directory) {
  if (!existsSync(join(directory, 'package.json'))) {
    mkdirSync(directory, { recursive: true });
    const input = execFileSync('git', ['archive', COMMIT], { maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-x', '-C', directory], { input });
  }
  execFileSync(process.execPath, ['scripts/bootstrap.js', '--build'], {
    cwd: directory,
    stdio: ['ignore', 2, 2],
  });
  const operations = operationsIn(
    readFileSync(join(directory, 'dist/persisted-queries.json'), 'utf8'),
  );
  return {
    command: join(directory, 'dist/server/campus.js'),
    screenOf(name, sample) {
      const [operation, variablesFor] = SCREENS[name];
      return { operation, hash: operations[operation].hash, variables: variablesFor(sample) };
    },
  };
}
