import { afterEach, expect, test } from 'vitest';
import { recordChange } from '#api/platform/changes/record.ts';
import { openSmtp } from '#api/platform/mail/smtp.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { newsletterEndpoints as newsletters } from '#domain/newsletters/contract.ts';
import { notificationEndpoints as notifications } from '#domain/notifications/contract.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { publishActivity } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';
import { smtpReply } from '#tests/support/smtp.ts';

const campus = await startCampus({ MAIL_PER_MINUTE: '20' });
const { smtp, api, ctx, clock } = campus;
const admin = await addUser(campus, { roles: ['Admin'], sendNotifications: false });
const activity = await publishActivity(await addStaff(campus, { sendNotifications: false }));
const both = (text) => ({ en: text, ro: text });

afterEach(async () => {
  Object.assign(smtp.habits, { atRecipient: null, atEnd: null });
  // The clock goes back for the next test.
  await ctx.db.deleteFrom('mailSends').execute();
});

const tell = (users, type) =>
  recordChange(ctx, {
    type: 'activity.reminded',
    entityId: activity.id,
    notify: { type, userIds: users.map(({ id }) => id) },
  });

test('a mail that is tried again keeps its Message-ID, and the next mail has another', async () => {
  const { email } = await addUser(campus);
  smtp.habits.atEnd = () => smtpReply(451, 'Try again later');
  await campus.visitor.call(accounts.requestPasswordReset, { email });
  await api.queue.drain();
  smtp.habits.atEnd = null;
  await admin.call(notifications.retry);
  await api.queue.drain();
  await campus.visitor.call(accounts.requestPasswordReset, { email });

  const [first, again, next] = (await campus.mailTo(email)).map(({ messageId }) => messageId);
  expect(first).toMatch(/^<[\w-]+@campus\.example>$/);
  expect(again).toBe(first);
  expect(next).toMatch(/^<[\w-]+@campus\.example>$/);
  expect(next).not.toBe(first);
});

test('a refused recipient is final: the newsletter finishes, and its sender sees the failure', async () => {
  const institution = await addInstitution(campus);
  const [gone] = [await addUser(campus, { institution }), await addUser(campus, { institution })];
  smtp.habits.atRecipient = (address) =>
    address === gone.email ? smtpReply(550, 'No such user') : null;
  await admin.call(newsletters.send, {
    institutionIds: [institution.id],
    subject: both('News'),
    body: both('Text'),
  });
  await api.sweep();
  await api.queue.drain();

  expect(await admin.nodes(newsletters.list, { isSending: false })).toMatchObject([
    { recipientCount: 2, sentCount: 1, failedCount: 1 },
  ]);
  expect(await admin.call(notifications.getFailures)).toEqual([]);
});

test.each([
  [550, true],
  [450, false],
  [530, false],
])(
  'after a %i to the recipient, giving up is %s, and an Admin can still send it again',
  async (code, isAbandoned) => {
    const user = await addUser(campus);
    smtp.habits.atRecipient = () => smtpReply(code, 'No');
    await tell([user], 'ActivityApproved');
    await api.queue.drain();
    expect(await admin.call(notifications.getFailures)).toMatchObject([{ count: 1, isAbandoned }]);

    smtp.habits.atRecipient = null;
    await admin.call(notifications.retry);
    expect(await campus.mailTo(user.email)).toHaveLength(1);
  },
);

test('within the rate, an offer passes bulk mail, and room is kept for account mail', async () => {
  const crowd = [];
  for (let index = 0; index < 20; index += 1) crowd.push(await addUser(campus));
  const [offered, forgetful] = [await addUser(campus), await addUser(campus)];
  await api.queue.drain();
  const before = smtp.received.length;
  const sent = async () => {
    await api.queue.drain();
    return smtp.received.slice(before).map(({ to }) => to.text);
  };

  await ctx.transaction(async () => {
    await tell(crowd, 'ActivityStarting');
    await tell([offered], 'PlaceOffered');
  });
  expect(await sent()).toHaveLength(14);
  expect((await sent())[0]).toBe(offered.email);
  await tell(crowd.slice(0, 5), 'ActivityApproved');
  expect(await sent()).toHaveLength(17);
  await campus.visitor.call(accounts.requestPasswordReset, { email: forgetful.email });
  expect((await sent()).slice(17)).toEqual([forgetful.email]);

  clock.advance(MINUTE - 1);
  expect(await sent()).toHaveLength(18);
  clock.set(Date.parse(START) + MINUTE);
  expect(await sent()).toHaveLength(27);
  expect(await admin.call(notifications.getFailures)).toEqual([]);
});

test.each([
  ['smtp://user:secret@127.0.0.1:1', 1],
  ['smtp://user:secret@127.0.0.1:1?requireTLS=true', 0],
  ['smtps://user:secret@127.0.0.1:1', 0],
  ['smtp://127.0.0.1:1', 0],
])('%s gives %i warnings of a password without TLS', (url, count) => {
  const warnings = [];
  openSmtp(url, { warn: (message) => warnings.push(message) }).close();
  expect(warnings).toEqual(Array(count).fill(expect.stringContaining('requireTLS=true')));
});
