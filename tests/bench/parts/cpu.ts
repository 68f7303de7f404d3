import { deepStrictEqual } from 'node:assert';
import { build } from 'esbuild';
import { CAMPUS } from '#tests/support/command.ts';
import { OPERATIONS } from '#tests/support/screens.ts';
import { ask, timeEach } from '../rig/load.ts';
import { count, median, ms, ratio, section, table } from '../rig/report.ts';
import { alternating } from '../rig/rounds.ts';
import { planVisits } from '../rig/visits.ts';

const SCREENS = ['finder', 'activity', 'forum'];
const PEERS = ['apollo', 'mercurius'];
/** Under `node_modules`, from where the bundles find their packages. */
const BUNDLES = 'node_modules/.cache/bench';
const [CALLERS, WARM_UP, ROUNDS, REQUESTS, COMPARED] = [8, 2_000, 5, 400, 10];

/** Bundled as the product is, so that no TypeScript loader runs in them. */
async function startServers(rig, { api }, operations) {
  await build({
    entryPoints: [...PEERS, 'recorder'].map((name) => `tests/bench/peers/${name}.ts`),
    outdir: BUNDLES,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  const HASHES = JSON.stringify(
    Object.fromEntries(operations.map((name) => [name, OPERATIONS[name].hash])),
  );
  const recorder = await rig.start([`${BUNDLES}/recorder.mjs`], { API_URL: api.url });
  const settings = { API_URL: recorder.url, HASHES, REQUESTS_PER_MINUTE: '100000000' };
  const servers = [await rig.start([CAMPUS, 'bff'], settings)];
  for (const name of PEERS) servers.push(await rig.start([`${BUNDLES}/${name}.mjs`], settings));
  return servers;
}

/** Sending the text beside its hash also teaches it to the peers, which are then asked by hash alone. */
async function checkSameData(bff, peers, request) {
  const expected = await ask(bff, request);
  const query = OPERATIONS[request.operation].text;
  for (const peer of peers) deepStrictEqual(await ask(peer, { ...request, query }), expected);
}

async function cpuPerRequest(server, requests, visitAt) {
  const before = await server.usage();
  await timeEach(requests, CALLERS, (index) => ask(server, visitAt(index)));
  return ((await server.usage()).cpuMs - before.cpuMs) / requests;
}

export async function cpu(rig) {
  const campus = await rig.serve(1);
  const visit = await planVisits(campus);
  const operations = SCREENS.map((screen) => visit(screen, 'student', 0).operation);
  const servers = await startServers(rig, campus, operations);
  const [bff, ...peers] = servers;
  const [warmUp, requests] = [rig.sized(WARM_UP), rig.sized(REQUESTS)];

  for (const screen of SCREENS) {
    const visitAt = (index) => visit(screen, 'student', index % COMPARED);
    for (let index = 0; index < COMPARED; index += 1)
      await checkSameData(bff, peers, visitAt(index));
    for (const server of servers) await cpuPerRequest(server, warmUp, visitAt);
  }

  const rows = [];
  for (const screen of SCREENS) {
    const visitAt = (index) => visit(screen, 'student', index % COMPARED);
    const medians = (
      await alternating(servers, ROUNDS, (server) => cpuPerRequest(server, requests, visitAt))
    ).map(median);
    const [ours, apollo, mercurius] = medians;
    rows.push([screen, ...medians.map(ms), ratio(ours, apollo, 1), ratio(ours, mercurius)]);
  }

  return section(
    'The BFF beside other servers',
    `The CPU time of the BFF's process, for signed-in students at scale 1: the median of ${ROUNDS} alternating rounds of ${count(requests)} requests from ${CALLERS} callers, after ${count(warmUp)} of each query to warm up.`,
    table(['Screen', 'Campus', 'Apollo', 'Mercurius', 'To Apollo', 'To Mercurius'], rows),
  );
}
