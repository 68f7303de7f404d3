import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { listJobFailures } from '#api/platform/db/job-failures.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addUser } from '#tests/support/people.ts';

const campus = await startCampus();

test('a mail server that answers after 25 seconds gets the mail once', async () => {
  const { email } = await addUser(campus);
  campus.smtp.habits.atEnd = () => delay(25_000);
  await campus.visitor.call(accounts.requestPasswordReset, { email });
  expect(await campus.mailTo(email)).toHaveLength(1);
  expect(await listJobFailures(campus.ctx.db)).toEqual([]);
});
