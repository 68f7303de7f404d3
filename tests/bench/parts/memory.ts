import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CAMPUS } from '#tests/support/command.ts';
import { ask, timeDuring } from '../rig/load.ts';
import { count, judged, megabytes, section, table } from '../rig/report.ts';
import { browsing, planVisits } from '../rig/visits.ts';

const [CALLERS, LOAD_SECONDS, IDLE_SECONDS] = [32, 30, 15];

const row = (title, size, most) => [title, judged(megabytes(size), size <= most), megabytes(most)];

async function restartedDemo(rig) {
  const start = () =>
    rig.start([CAMPUS, 'serve', '--demo'], { DATA_DIR: join(rig.scratch, 'demo') });
  await (await start()).stop();
  const demo = await start();
  await pause(IDLE_SECONDS * 1_000);
  return demo.usage();
}

/** A visitor's first load, which has the BFF start its prerenderer and keep it busy. */
async function openPage({ url }, visit, index) {
  const { id } = visit('activity', 'student', index).variables;
  const answer = await fetch(url + ['/', '/activities', `/activities/${id}`][index % 3]);
  await answer.arrayBuffer();
}

export async function memory(rig) {
  const campus = await rig.serve(10);
  const visit = await planVisits(campus);
  const seconds = rig.sized(LOAD_SECONDS);
  const lasting = pause(seconds * 1_000);
  const [{ length: served }, { length: pages }] = await Promise.all([
    timeDuring(lasting, CALLERS, (index) => ask(campus.bff, browsing(visit, index))),
    timeDuring(lasting, 1, (index) => openPage(campus.bff, visit, index)),
  ]);
  const [bff, api] = [await campus.bff.usage(), await campus.api.usage()];
  await rig.stopServers();
  const demo = await restartedDemo(rig);

  return section(
    'Resident memory',
    `The load is ${CALLERS} students who browse without a pause for ${seconds} seconds at scale 10, and were served ${count(served / seconds)} screens a second. Meanwhile a visitor loaded ${count(pages)} public pages, one after another.`,
    table(
      ['Process', 'Memory', 'Target'],
      [
        row('BFF, at its highest under load', bff.peakMegabytes, 250),
        row('API, at its highest under load', api.peakMegabytes, 350),
        row(`The embedded demo, ${IDLE_SECONDS} seconds after a restart`, demo.megabytes, 700),
      ],
    ),
  );
}
