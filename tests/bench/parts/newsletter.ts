import { strictEqual } from 'node:assert';
import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE } from '#domain/platform/time.ts';
import { createClient } from '#tests/support/client.ts';
import { sendNewsletter, withMail } from '../rig/mailing.ts';
import { count, megabytes, section, table } from '../rig/report.ts';
import { planVisits } from '../rig/visits.ts';

const [SAMPLE_MS, LONGEST_MS, QUARTERS] = [2_000, 90 * MINUTE, 4];

export function newsletter(rig) {
  return withMail(rig, async (campus, smtp) => {
    const { token } = (await planVisits(campus))('finder', 'admin', 0);
    const recipients = await sendNewsletter(
      createClient({ api: campus.api.url }, async () => token),
    );

    const began = performance.now();
    const highest = Array.from({ length: QUARTERS }, () => 0);
    while (smtp.received.length < recipients && performance.now() - began < LONGEST_MS) {
      const quarter = Math.floor((QUARTERS * smtp.received.length) / recipients);
      highest[quarter] = Math.max(highest[quarter], (await campus.api.usage()).megabytes);
      await pause(SAMPLE_MS);
    }
    strictEqual(smtp.received.length, recipients);

    return section(
      'A whole newsletter',
      `The API's highest resident memory in each quarter of ${count(recipients)} mails, which all reached the SMTP server in ${count((performance.now() - began) / MINUTE)} minutes.`,
      table(['First', 'Second', 'Third', 'Last'], [highest.map(megabytes)]),
    );
  });
}
