import { ask, timeEach } from '../rig/load.ts';
import { ms, p95, ratio, section, table } from '../rig/report.ts';
import { planVisits } from '../rig/visits.ts';
import { ACTIVITY_PAGE, GROWING, STEADY } from '../rig/workloads.ts';

const [ROUNDS, REQUESTS] = [4, 25];

/** The first time and the p95 on each alliance. They take turns, and a first round warms them up. */
async function measure({ title, prepare }, alliances, requests) {
  console.error(`  ${title}`);
  const runs = [];
  for (const alliance of alliances)
    runs.push({ bff: alliance.bff, visitAt: await prepare(alliance), times: [], warmUp: [] });
  for (let round = 0; round <= ROUNDS; round += 1) {
    for (const { bff, visitAt, times, warmUp } of round % 2 ? runs.toReversed() : runs) {
      const taken = await timeEach(requests, 1, (index) =>
        ask(bff, visitAt(round * requests + index)),
      );
      (round > 0 ? times : warmUp).push(...taken);
    }
  }
  return runs.map(({ times, warmUp: [first] }) => ({ first, time: p95(times) }));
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
  const [[, , { time: activityPage }]] = steady;
  const growing = [];
  for (const workload of GROWING)
    growing.push([workload.title, ...(await measure(workload, alliances.slice(1), requests))]);

  return section(
    'Ten times the data',
    `The p95 of ${ROUNDS * requests} requests, one at a time, in alternating rounds. The target is 1.5 ×.`,
    table(
      ['Screen', 'Scale 1', 'Scale 10', 'Ratio'],
      steady.map(([title, { time: small }, { time: large }]) => [
        title,
        ms(small),
        ms(large),
        ratio(large, small, 1.5),
      ]),
    ),
    'Searches, exact counts and charts read more as the data grows. Their target is 3 × the activity page.',
    table(
      ['Screen', 'First request', 'p95 at scale 10', 'To the activity page'],
      growing.map(([title, { first, time }]) => [
        title,
        ms(first),
        ms(time),
        ratio(time, activityPage, 3),
      ]),
    ),
  );
}
