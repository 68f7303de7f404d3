import { deepStrictEqual } from 'node:assert';
import { setTimeout as pause } from 'node:timers/promises';
import { createClient } from '#tests/support/client.ts';
import { COSTLY_INPUTS } from '#tests/support/costly-inputs.ts';
import { ask, timeDuring } from '../rig/load.ts';
import { count, megabytes, ms, p95, ratio, section, table } from '../rig/report.ts';
import { browsing, planVisits, rowsOf } from '../rig/visits.ts';

const [IDLE_SECONDS, LEAST_SECONDS, TARGET] = [8, 5, 3];

async function sceneOf(campus, visit) {
  const urls = { api: campus.api.url, bff: campus.bff.url };
  const { token } = visit('finder', 'coordinator', 0);
  const [{ communityId }] = await rowsOf(
    campus,
    `select community_id from activities where status = 'Approved' group by 1 order by count(*) desc limit 1`,
  );
  const [{ id: assertionId }] = await rowsOf(
    campus,
    'select id from assertions where revoked_at is null limit 1',
  );
  const [coordinator, visitor] = [createClient(urls, async () => token), createClient(urls)];
  return { url: urls.bff, token, coordinator, visitor, communityId, assertionId };
}

/** Sends a quick input again and again, so that its p95 rests on enough requests. */
async function keepSending(send, seconds) {
  const [began, outcomes] = [performance.now(), []];
  do {
    outcomes.push(...(await send()));
    // Which keeps the sender within the allowances for uploads and certificates.
    await pause(250);
  } while (performance.now() - began < seconds * 1_000);
  return outcomes;
}

export async function costlyInputs(rig) {
  const campus = await rig.serve(1);
  const visit = await planVisits(campus);
  const scene = await sceneOf(campus, visit);
  const browse = (index) => ask(campus.bff, browsing(visit, index));
  const quiet = () => timeDuring(pause(rig.sized(IDLE_SECONDS) * 1_000), 1, browse);
  await quiet();
  const idle = p95(await quiet());

  const rows = [];
  for (const { title, prepare, outcomes: expected } of COSTLY_INPUTS) {
    const sending = keepSending(await prepare(scene), rig.sized(LEAST_SECONDS));
    const times = await timeDuring(sending, 1, browse);
    const outcomes = [...new Set(await sending)];
    deepStrictEqual(
      outcomes.filter((each) => !expected.includes(each)),
      [],
    );
    const peaks = [await campus.api.usage(), await campus.bff.usage()];
    rows.push([
      title,
      outcomes.join(', '),
      count(times.length),
      ms(p95(times)),
      ratio(p95(times), idle, TARGET),
      ms(Math.max(...times)),
      ...peaks.map(({ peakMegabytes }) => megabytes(peakMegabytes)),
    ]);
  }
  return section(
    'Beside costly inputs',
    `A student browses while one caller sends each input. The student's p95 is ${ms(idle)} when idle, and its target is ${TARGET} × that. Memory is each process's highest so far, without the file workers.`,
    table(['Input', 'Outcome', 'Requests', 'p95', 'Ratio', 'Slowest', 'API', 'BFF'], rows),
  );
}
