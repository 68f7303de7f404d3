import { pino } from 'pino';
import { expect, test } from 'vitest';
import { recordChange } from '#api/platform/changes/record.ts';
import { startBff } from '#bff/start.ts';
import { bffConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { postEndpoints } from '#domain/forums/contract.ts';
import { notificationEndpoints as endpoints } from '#domain/notifications/contract.ts';
import { MAIL_TOPICS } from '#domain/notifications/vocabulary.ts';
import { DAY, HOUR } from '#domain/platform/time.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import {
  amendActivity,
  apply,
  COMPLETE_ACTIVITY,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addMember, decide, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'], sendNotifications: false });

const tell = (user, type = 'RoleRemoved', subjectId = user.id) =>
  campus.ctx.transaction(() =>
    recordChange(campus.ctx, {
      type: 'user.reminded',
      entityId: user.id,
      notify: { type, userIds: [user.id], subjectId },
    }),
  );
const unread = async (user) => (await user.call(endpoints.getInbox)).unreadCount;
const header = (mail, name) =>
  mail.headerLines.find(({ key }) => key === name).line.replace(/^[^:]+:\s*/, '');

test('a Romanian applicant and an English coordinator are each written to in their own language', async () => {
  const [staff, student] = [await addStaff(campus), await addUser(campus, { language: 'ro' })];
  const activity = await publishActivity(staff, {
    title: '<b>Bees</b>',
    applicationFlow: 'OwnerApproval',
  });
  await staff.coordinator.call(
    enrollmentEndpoints.accept,
    versionOf(await apply(student, activity)),
  );
  expect(await campus.subjectsTo(staff.coordinator)).toContain(
    'There is a new application to “<b>Bees</b>”',
  );
  const [mail] = await campus.mailTo(student.email);
  expect(mail.subject).toBe('Ai un loc la „<b>Bees</b>”');
  expect(mail.html).not.toContain('<b>');
});

test('a dead mail server fails no action, is shown to Admins, and loses no message', async () => {
  const [staff, student] = [await addStaff(campus), await addUser(campus)];
  const activity = await publishActivity(staff, {
    title: 'Bees',
    applicationFlow: 'OwnerApproval',
  });
  const enrollment = await apply(student, activity);
  await campus.whileMailIsDown(async () => {
    await staff.coordinator.call(enrollmentEndpoints.accept, versionOf(enrollment));
    expect(await campus.subjectsTo(student)).toEqual([]);
    await expect
      .poll(() => admin.call(endpoints.getFailures))
      .toMatchObject([{ kind: 'notification-mail', count: 1, isAbandoned: false }]);
  });
  await admin.call(endpoints.retry);
  expect(await campus.subjectsTo(student)).toEqual(['You have a place in “Bees”']);
  expect(await admin.call(endpoints.getFailures)).toEqual([]);
});

test('a scanner that opens the unsubscribe links changes nothing; one click stops that type alone', async () => {
  const user = await addUser(campus);
  await tell(user);
  const [mail] = await campus.mailTo(user.email);
  expect(header(mail, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  const path = header(mail, 'list-unsubscribe').slice(1 + PUBLIC_URL.length, -1);
  const opened = await campus.visitor.fetch(path, { redirect: 'manual' });
  expect(mail.text).toContain(opened.headers.get('location'));
  const post = (to) =>
    campus.visitor.fetch(to, {
      method: 'POST',
      redirect: 'manual',
      body: new URLSearchParams('List-Unsubscribe=One-Click'),
    });
  expect(await (await post(path.replace('RoleRemoved', 'KeepYourAccount'))).text()).toContain(
    'LINK_INVALID',
  );
  await tell(user);
  expect(await campus.subjectsTo(user)).toHaveLength(2);

  expect((await post(path)).status).toBe(200);
  await tell(user);
  await tell(user, 'KeepYourAccount');
  expect((await campus.subjectsTo(user)).slice(2)).toEqual([
    expect.stringContaining('personal address'),
  ]);
  expect(await unread(user)).toBe(4);
});

test('the digest gathers a day into one mail, once, and can be left', async () => {
  const user = await addUser(campus);
  await user.call(endpoints.setPreferences, { topics: MAIL_TOPICS, delivery: 'None' });
  await user.call(endpoints.setPreferences, {
    topics: ['RoleRemoved', 'KeepYourAccount'],
    delivery: 'Digest',
  });
  for (const type of ['RoleRemoved', 'KeepYourAccount', 'RoleDeclined']) await tell(user, type);
  for (const expected of [[], ['Your daily digest'], ['Your daily digest']]) {
    await campus.api.queue.drain();
    await campus.api.sweep();
    expect(await campus.subjectsTo(user)).toEqual(expected);
    campus.clock.advance(DAY);
  }
  expect((await campus.mailTo(user.email))[0].text).toContain('New notifications: 2');
  await campus.visitor.call(endpoints.unsubscribe, {
    userId: user.id,
    notificationType: 'Digest',
    token: await campus.mailedToken(user.email),
  });
  expect(
    new Set((await user.call(endpoints.getPreferences)).map(({ delivery }) => delivery)),
  ).toEqual(new Set(['None']));
});

test('an offer’s last day and the eve of an activity are each told once', async () => {
  const [staff, student] = [await addStaff(campus), await addUser(campus)];
  const activity = await publishActivity(staff, { applicationFlow: 'MutualApproval' });
  const offer = await staff.coordinator.call(
    enrollmentEndpoints.accept,
    versionOf(await apply(student, activity)),
  );
  async function types() {
    await campus.api.sweep();
    await campus.api.sweep();
    return (await student.nodes(endpoints.list))
      .map(({ type }) => type)
      .filter((type) => type.endsWith('ing'));
  }
  campus.clock.advance(47 * HOUR);
  expect(await types()).toEqual([]);
  campus.clock.advance(2 * HOUR);
  expect(await types()).toEqual(['OfferExpiring']);
  await student.call(enrollmentEndpoints.confirm, versionOf(offer));
  campus.clock.set(Date.parse(COMPLETE_ACTIVITY.periodStartDate) - 12 * HOUR);
  expect(await types()).toEqual(['ActivityStarting', 'OfferExpiring']);
});

test('a banned member’s notification leaves the list and the count', async () => {
  const community = await publishCommunity(campus);
  const member = await addMember(campus, community);
  const post = await community.owner.call(postEndpoints.create, {
    forumId: community.forumId,
    title: 'Secret plans',
    description: 'Text',
  });
  await tell(member, 'Mentioned', post.id);
  const mention = (await member.nodes(endpoints.list)).find(({ type }) => type === 'Mentioned');
  expect(mention.headline.en).toContain('Secret plans');
  await decide(community, 'Ban', [member]);
  const left = await member.nodes(endpoints.list);
  expect(JSON.stringify(left)).not.toContain('Secret plans');
  expect(await unread(member)).toBe(left.length);
  expect(await member.get(endpoints, mention.id)).toBeUndefined();
});

test('marks touch only one’s own rows, and a long inbox costs no more statements', async () => {
  const user = await addUser(campus, { sendNotifications: false });
  await tell(user);
  const [{ id }] = await user.nodes(endpoints.list);
  const short = await campus.costOf(() => user.nodes(endpoints.list));
  for (let more = 0; more < 5; more += 1)
    await tell(user, 'RoleRemoved', (await addUser(campus)).id);
  expect(await campus.costOf(() => user.nodes(endpoints.list))).toEqual(short);
  const before = await unread(user);
  await admin.call(endpoints.mark, { ids: [id], isRead: true });
  expect(await unread(user)).toBe(before);
  await user.call(endpoints.mark, { ids: [id], isRead: true });
  expect(await unread(user)).toBe(before - 1);
});

test('a subscription on a second BFF hears of changes, and does not hold up its shutdown', async () => {
  const config = { ...bffConfig(readSettings({}), {}), port: 0, apiUrl: campus.urls.api };
  const other = await startBff(config, pino({ level: 'silent' }), { clock: campus.clock });
  const user = await addUser(campus);
  const events = createClient({ bff: `http://127.0.0.1:${other.port}` }, user.token).subscribe(
    'subscription { inboxChanged { unreadCount } }',
  );
  expect((await events.next()).value.data.inboxChanged.unreadCount).toBe(0);
  await tell(user);
  expect((await events.next()).value.data.inboxChanged.unreadCount).toBe(1);
  await user.call(endpoints.mark, { isRead: true });
  expect((await events.next()).value.data.inboxChanged.unreadCount).toBe(0);
  await other.close();
});

test('a stream ends with its token, and the signals name nobody', async () => {
  const user = await addUser(campus);
  const { cursor: after } = await campus.visitor.call(endpoints.getSignals);
  await tell(user);
  const { signals } = await campus.visitor.call(endpoints.getSignals, { after });
  const { channel } = await user.call(endpoints.getInbox);
  expect(signals).toContainEqual({ channel, mark: expect.any(String) });
  expect(JSON.stringify(signals)).not.toContain(user.id.slice(4));

  const events = user.subscribe('subscription { inboxChanged { unreadCount } }');
  await events.next();
  campus.clock.advance(LIFETIMES.accessToken);
  expect((await events.next()).done).toBe(true);
});

test('the alliance’s name and colour reach mail; a pale colour and a stale version are refused', async () => {
  const update = (input) => admin.call(siteEndpoints.update, { expectedVersion: 1, ...input });
  await expect(update({ colour: '#ffee00' })).rejects.toMatchObject({ code: 'COLOUR_UNREADABLE' });
  await update({ name: 'Danube & Co', colour: '#0a5c36', banner: { en: 'Hi', ro: 'Salut' } });
  await expect(update({ name: 'Late' })).rejects.toMatchObject({ code: 'VERSION_CONFLICT' });
  expect(await campus.visitor.call(siteEndpoints.get)).toMatchObject({
    name: 'Danube & Co',
    banner: { ro: 'Salut' },
  });
  const user = await addUser(campus);
  await tell(user);
  const [{ from, html }] = await campus.mailTo(user.email);
  expect(from.value[0].name).toBe('Danube & Co');
  expect(html).toContain('#0a5c36');
});

test('each notice of an amendment says what that one changed, in both languages', async () => {
  const own = await addStaff(campus);
  const activity = await publishActivity(own, { applicationFlow: 'AutoEnrollment' });
  const student = await addUser(campus);
  await apply(student, activity);
  campus.clock.advance(1_000);
  await amendActivity(own, activity, { location: 'Aula', description: 'Longer.' });
  campus.clock.advance(1_000);
  await amendActivity(own, activity, { languages: ['Romanian'] });
  const [second, first, accepted] = await student.nodes(endpoints.list, {});
  expect(first.whatChanged.en.split('\n').toSorted()).toEqual([
    'Description: changed',
    'Location: Aula (before: not set)',
  ]);
  expect(second.whatChanged.ro).toBe('Limbi: Română (înainte: Engleză)');
  expect(accepted.whatChanged).toBeNull();
});

test('a stream tells proxies not to buffer it', async () => {
  const { headers, body } = await admin.fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'text/event-stream' },
    body: JSON.stringify({ query: 'subscription { inboxChanged { unreadCount } }' }),
  });
  expect(headers.get('x-accel-buffering')).toBe('no');
  await body.cancel();
});
