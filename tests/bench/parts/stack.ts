import { request } from 'undici';
import { floorOf } from '../rig/floor.ts';
import { ask, timeEach } from '../rig/load.ts';
import { median, ms, ratio, section, table } from '../rig/report.ts';
import { alternating } from '../rig/rounds.ts';
import { planVisits } from '../rig/visits.ts';

const [CALLERS, ROUNDS, REQUESTS, WARM_UP] = [4, 3, 200, 400];
const SCREENS = ['finder', 'activity', 'forum', 'my activities'];

const PUBLIC_PATHS = {
  home: () => '/',
  finder: () => '/activities',
  activity: ({ activityId }) => `/activities/${activityId}`,
  community: ({ communityId }) => `/community/${communityId}`,
  'an activity’s calendar': ({ activityId }) => `/calendars/activities/${activityId}.ics`,
  'a community’s feed': ({ communityId }) => `/calendars/communities/${communityId}.ics`,
};

async function fetchPublic({ url }, path) {
  const { statusCode, body } = await request(url + path, {
    headers: { 'accept-encoding': 'gzip' },
  });
  await body.arrayBuffer();
  if (statusCode !== 200) throw new Error(`${path} gave ${statusCode}`);
}

const totalOf = ({ bff, api, postgres }) => bff + api + postgres;

/** For each version, the CPU for one request in its median round. */
async function compare(rig, versions, send) {
  const load = (version, requests) => timeEach(requests, CALLERS, (index) => send(version, index));
  for (const version of versions) await load(version, rig.sized(WARM_UP));
  const requests = rig.sized(REQUESTS);
  const results = await alternating(versions, ROUNDS, (version) =>
    version.cpuDuring(() => load(version, requests)),
  );
  return results.map((rounds) => {
    const middle = rounds.find((round) => totalOf(round) === median(rounds.map(totalOf)));
    return Object.fromEntries(
      Object.entries(middle).map(([part, time]) => [part, time / requests]),
    );
  });
}

export async function stack(rig) {
  const versions = [];
  for (const version of await rig.serveBoth(1))
    versions.push({ ...version, visit: await planVisits(version) });

  const signedIn = [];
  for (const screen of SCREENS) {
    const send = ({ bff, visit }, index) => ask(bff, visit(screen, 'student', index));
    const [release, current] = await compare(rig, versions, send);
    const replayed = rig.sized(REQUESTS);
    const floor = await floorOf(versions[1], () =>
      timeEach(replayed, 1, (index) => send(versions[1], index)),
    );
    signedIn.push([
      screen,
      ...[totalOf(release), totalOf(current)].map(ms),
      ratio(totalOf(current), totalOf(release), 0.5),
      ...[current.bff, current.api, current.postgres, floor.spent / replayed].map(ms),
      Math.round(floor.statements / replayed),
    ]);
  }

  const visited = [];
  for (const [name, pathOf] of Object.entries(PUBLIC_PATHS)) {
    const send = ({ bff, visit }, index) =>
      fetchPublic(bff, pathOf(visit('finder', 'student', index).sample));
    const [release, current] = (await compare(rig, versions, send)).map(totalOf);
    visited.push([name, ms(release), ms(current), ratio(current, release, 0.2)]);
  }

  return section(
    'CPU of the whole stack',
    `The CPU time of the BFF, the API and PostgreSQL together for one request, at scale 1: the median of ${ROUNDS} alternating rounds of ${rig.sized(REQUESTS)} requests from ${CALLERS} callers, who go through 50 people and items. The floor is the screen's own statements, prepared, through a bare client. The target is 0.5 × the release.`,
    table(
      [
        'Signed-in screen',
        'Release',
        'Now',
        'Ratio',
        'BFF',
        'API',
        'PostgreSQL',
        'Floor',
        'Statements',
      ],
      signedIn,
    ),
    'Visitors who come within a few seconds share one answer, so these figures hold for a burst. The target is 0.2 ×.',
    table(['For a visitor', 'Release', 'Now', 'Ratio'], visited),
  );
}
