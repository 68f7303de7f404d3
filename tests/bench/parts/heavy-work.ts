import { ok, strictEqual } from 'node:assert';
import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { parse } from 'csv-parse';
import { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { createClient } from '#tests/support/client.ts';
import { ask, timeDuring } from '../rig/load.ts';
import { sendNewsletter, withMail } from '../rig/mailing.ts';
import { count, megabytes, ms, p95, ratio, section, table } from '../rig/report.ts';
import { browsing, planVisits, rowsOf } from '../rig/visits.ts';

const [IDLE_SECONDS, NEWSLETTER_SECONDS, SAMPLE_MS] = [10, 30, 200];

/** Does some work as the Admin while a student browses, and gives its row. */
async function beside(rig, campus, work) {
  const visit = await planVisits(campus);
  const browse = (index) => ask(campus.bff, browsing(visit, index));
  const quiet = () => timeDuring(pause(rig.sized(IDLE_SECONDS) * 1_000), 1, browse);
  await quiet();
  const idle = p95(await quiet());

  const sizes = [(await campus.api.usage()).megabytes];
  const admin = createClient(
    { api: campus.api.url },
    async () => visit('finder', 'admin', 0).token,
  );
  const working = work(admin);
  const [busy] = await Promise.all([
    timeDuring(working, 1, browse),
    timeDuring(working, 1, async () => {
      sizes.push((await campus.api.usage()).megabytes);
      await pause(SAMPLE_MS);
    }),
  ]);
  const half = Math.ceil(sizes.length / 2);
  const memory = [sizes[0], Math.max(...sizes.slice(0, half)), Math.max(...sizes.slice(half))];
  return [
    await working,
    ...memory.map(megabytes),
    ms(idle),
    ms(p95(busy)),
    ratio(p95(busy), idle, 2),
  ];
}

async function exporting(rig) {
  const campus = await rig.serve(10);
  const [largest] = await rowsOf(
    campus,
    'select activity_id, count(*) from enrollments group by 1 order by 2 desc limit 1',
  );
  ok(largest.count >= 50_000);
  return beside(rig, campus, async (admin) => {
    const began = performance.now();
    const { url } = await admin.call(tableEndpoints.exportEnrollments, {
      activityId: largest.activityId,
      format: 'Csv',
      language: 'en',
    });
    const records = Readable.fromWeb((await fetch(url)).body).pipe(parse({ bom: true, from: 2 }));
    strictEqual(await records.reduce((rows) => rows + 1, 0), largest.count);
    return `Exporting ${count(largest.count)} applicants, in ${count((performance.now() - began) / 1_000)} s`;
  });
}

function mailing(rig) {
  return withMail(rig, (campus, smtp) =>
    beside(rig, campus, async (admin) => {
      const recipients = await sendNewsletter(admin);
      await pause(NEWSLETTER_SECONDS * 1_000);
      ok(smtp.received.length > 0);
      return `A newsletter to ${count(recipients)}: its first ${NEWSLETTER_SECONDS} s and ${count(smtp.received.length)} mails`;
    }),
  );
}

export async function heavyWork(rig) {
  const exported = await exporting(rig);
  await rig.stopServers();
  return section(
    'Beside heavy work',
    "The API's resident memory before the work and at its highest in each half of it, and the p95 of a student who browses meanwhile, whose target is 2 ×. A newsletter goes out at a fixed pace, so its start stands for the rest.",
    table(
      ['Work', 'Before', 'First half', 'Second half', 'p95 idle', 'p95 meanwhile', 'Ratio'],
      [exported, await mailing(rig)],
    ),
  );
}
