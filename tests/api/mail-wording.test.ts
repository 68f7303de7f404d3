import { expect, test } from 'vitest';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { messageEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { newsletterEndpoints } from '#domain/newsletters/contract.ts';
import { notificationEndpoints as notifications } from '#domain/notifications/contract.ts';
import { DAY } from '#domain/platform/time.ts';
import { roleEndpoints as roles } from '#domain/roles/contract.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { award, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addMember, membershipOf, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'], sendNotifications: false });
const newPassword = 'Long-enough-1';

test('the master switch stops every chosen mail, and keeps the choices', async () => {
  const user = await addUser(campus);
  const choose = (topics, delivery) =>
    user.call(notifications.setPreferences, { topics, delivery });
  const flip = async (sendNotifications) =>
    user.call(userEndpoints.update, {
      ...versionOf(await user.get(userEndpoints, user.id)),
      sendNotifications,
    });
  await choose(['RoleGranted', 'Newsletter'], 'Immediate');
  await choose(['RoleRemoved'], 'Digest');
  const choices = await user.call(notifications.getPreferences);
  await flip(false);

  for (const command of [roles.grant, roles.delete]) {
    await admin.call(command, { userId: user.id, userRole: 'Student' });
    await campus.api.queue.drain();
  }
  campus.clock.advance(DAY);
  await campus.api.sweep();
  expect(await campus.subjectsTo(user)).toEqual([]);
  expect(await admin.call(newsletterEndpoints.countAudience, {})).toEqual({ count: 0 });
  expect(await user.nodes(notifications.list)).toMatchObject([{ type: 'RoleRemoved' }]);

  await flip(true);
  expect(await user.call(notifications.getPreferences)).toEqual(choices);
});

test('news of a role names it, in the mail and in the list', async () => {
  const user = await addUser(campus, { language: 'ro' });
  const decide = (command, userRole) => admin.call(command, { userId: user.id, userRole });
  await decide(roles.grant, 'OfferApprover');
  await campus.api.queue.drain();
  await decide(roles.delete, 'OfferApprover');
  await user.call(roles.add, { addRole: 'Student' });
  await decide(roles.delete, 'Student');
  expect(new Set(await campus.subjectsTo(user))).toEqual(
    new Set([
      'Ai primit rolul „Aprobator de oferte”',
      'Cererea ta pentru rolul „Student” a fost respinsă',
      'Rolul tău „Aprobator de oferte” a fost retras',
    ]),
  );
  expect((await user.nodes(notifications.list)).map(({ headline }) => headline.en)).toContain(
    'Your role “Offer approver” has been removed',
  );

  const community = await publishCommunity(campus);
  const member = await addMember(campus, community);
  await community.owner.call(membershipEndpoints.assignRole, {
    ...versionOf(await membershipOf(community, member)),
    role: 'Moderator',
  });
  expect(await campus.subjectsTo(member)).toContain(
    `Your role in “${community.name}” is now “Moderator”`,
  );
});

test('an invited person’s first password raises no alarm, and their second does', async () => {
  const email = 'invited@people.example';
  await admin.call(administrationEndpoints.invite, { name: 'Ina', surname: 'Pop', email });
  async function choosePassword() {
    const token = await campus.mailedToken(email);
    await createClient(campus.urls, async () => token).call(accounts.resetPassword, {
      newPassword,
    });
    return (await campus.subjectsTo({ email })).at(-1);
  }
  expect(await choosePassword()).toBe('You are invited to the campus');
  await campus.visitor.call(accounts.requestPasswordReset, { email });
  expect(await choosePassword()).toBe('Your account has a new password');
});

test('a password beside a university sign-in is told as an addition', async () => {
  const user = await addUser(campus);
  await user.call(accounts.changePassword, { newPassword });
  expect(await campus.subjectsTo(user)).toEqual(['You can now also sign in with a password']);
});

test('a reissue is told once, as a correction, and only those concerned are led to the new badge', async () => {
  const [staff, holder] = [await addStaff(campus), await addUser(campus)];
  const { id, name, grades } = await award(campus, staff, holder);
  const before = (await campus.mailTo(holder.email)).length;
  const fresh = await staff.coordinator.call(assertions.reissue, { id, reason: 'A typo.', grades });

  const [mail, ...others] = (await campus.mailTo(holder.email)).slice(before);
  expect([mail.subject, others]).toEqual([`Your badge “${name}” has been corrected`, []]);
  expect(mail.text).toMatch(new RegExp(`A typo[^]*/badge/${fresh.id}`));
  expect(mail.text).not.toMatch(/revoked/i);
  expect([
    await holder.get(assertions, id),
    await campus.visitor.get(assertions, id),
  ]).toMatchObject([
    { isReplaced: true, replacementId: fresh.id },
    { isReplaced: true, replacementId: null },
  ]);

  await staff.coordinator.call(assertions.revoke, { id: fresh.id, reason: 'Not earned.' });
  expect((await holder.get(assertions, id)).isReplaced).toBe(false);
});

test('the bell stops counting a post that is deleted', async () => {
  const community = await publishCommunity(campus);
  const member = await addMember(campus, community);
  const post = await member.call(postEndpoints.create, {
    forumId: community.forumId,
    title: 'Soon gone',
    description: `Hello ${mentionOf({ id: community.owner.id, name: 'Ana' })}`,
  });
  const told = async () =>
    (await community.owner.nodes(notifications.list)).filter(({ path }) => path.includes(post.id));
  const { length } = await told();
  expect(length).toBeGreaterThan(0);
  const { stamp, unreadCount } = await community.owner.call(notifications.getInbox);
  const ask = () => community.owner.call(notifications.getInbox, { unlessStamp: stamp });
  expect(await ask()).toBeNull();

  await member.call(messageEndpoints.delete, { id: post.id });
  expect(await ask()).toMatchObject({ unreadCount: unreadCount - length });
});
