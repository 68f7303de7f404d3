import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { findOpenInvitationIds } from '#api/features/communities/invitations/queries.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { invitationEndpoints as invitations } from '#domain/communities/invitation-contract.ts';
import { membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { peopleEndpoints } from '#domain/people/contract.ts';
import { DAY, MINUTE } from '#domain/platform/time.ts';
import { roleEndpoints } from '#domain/roles/contract.ts';
import { versionOf } from '#tests/support/activities.ts';
import { createClient } from '#tests/support/client.ts';
import {
  decide,
  invitationTokenOf,
  membershipOf,
  publishCommunity,
} from '#tests/support/communities.ts';
import { addUser } from '#tests/support/people.ts';
import { erase } from '#tests/support/personal-data.ts';
import { refusal, refused } from '#tests/support/refusal.ts';

const invite = ({ id, owner }, whom) => owner.call(invitations.send, { communityId: id, ...whom });
const accept = (user, token) => user.call(invitations.accept, { token, acceptedTerms: true });
const join = (user, { id }) =>
  user.call(communityEndpoints.join, { communityId: id, acceptedTerms: true });

async function linkTo({ id, owner }, more) {
  const link = await owner.call(invitations.createLink, { communityId: id, days: 2, ...more });
  return { ...link, token: new URL(link.url).searchParams.get('token') };
}

export function testInvitations(campus) {
  const guarded = () => publishCommunity(campus, { requiresJoinValidation: true });
  const isLive = async (by) => (await findOpenInvitationIds(campus.ctx, by)).length > 0;

  test('one by name skips validation but not the terms, works once, and only for that person', async () => {
    const [community, guest, other] = [
      await guarded(),
      await addUser(campus),
      await addUser(campus),
    ];
    await join(guest, community);
    await invite(community, { userIds: [guest.id] });
    const token = await invitationTokenOf(campus, guest.email);
    await refused(
      guest.call(invitations.accept, { token, acceptedTerms: false }),
      'TERMS_NOT_ACCEPTED',
    );
    await refused(accept(other, token), 'INVITATION_NOT_YOURS');
    await refused(accept(guest, `${token}x`), 'LINK_INVALID');
    expect(await accept(guest, token)).toMatchObject({
      viewerJoinStatus: 'Accepted',
      memberCount: 2,
    });

    await decide(community, 'Remove', [guest]);
    await refused(accept(guest, token), 'INVITATION_USED_UP');
    expect(await join(guest, community)).toMatchObject({ viewerJoinStatus: 'Pending' });
  });

  test('the inviter sees the same for an address, whoever is or is not behind it', async () => {
    const community = await guarded();
    const [known, banned, blocker] = [
      await addUser(campus),
      await addUser(campus),
      await addUser(campus),
    ];
    await join(banned, community);
    await decide(community, 'Ban', [banned]);
    await blocker.call(peopleEndpoints.block, { userId: community.owner.id, isBlocked: true });
    const emails = [
      'nobody@outside.example',
      known.email,
      banned.email,
      blocker.email,
      community.owner.email,
    ];
    for (const addresses of emails)
      expect(await invite(community, { addresses })).toEqual({ invitedCount: 1, skippedCount: 0 });
    expect(await invite(community, { addresses: emails.join() })).toEqual({
      invitedCount: 0,
      skippedCount: 5,
    });

    const mailed = [];
    for (const email of emails)
      mailed.push(
        (await campus.subjectsTo({ email })).filter((each) => each.includes('invited')).length,
      );
    expect(mailed).toEqual([1, 1, 0, 0, 0]);
    const rows = await community.owner.nodes(invitations.list, { communityId: community.id });
    expect(new Set(rows.map((row) => JSON.stringify({ ...row, id: null, email: null }))).size).toBe(
      1,
    );
    expect(await blocker.get(communityEndpoints, community.id)).toMatchObject({
      viewerIsInvited: false,
    });
    await accept(known, (await linkTo(community)).token);
    expect(
      await community.owner.nodes(invitations.list, { communityId: community.id, kind: 'Address' }),
    ).toEqual(rows);
    await refused(join(banned, community), 'BANNED');
    await refused(accept(banned, (await linkTo(community)).token), 'BANNED');
  });

  test('one survives registration, even without its link', async () => {
    const [community, email, password] = [
      await guarded(),
      'new@outside.example',
      'A-long-Passw0rd',
    ];
    expect(await isLive({ email })).toBe(false);
    await invite(community, { addresses: `New Person <${email.toUpperCase()}>` });
    const token = await invitationTokenOf(campus, email);
    expect([await isLive({ email }), await isLive({ token })]).toEqual([true, true]);
    await campus.visitor.call(accountEndpoints.register, {
      name: 'New',
      surname: 'Person',
      email,
      password,
      sendNotifications: true,
    });
    await campus.visitor.call(accountEndpoints.confirmEmail, {
      token: await campus.mailedToken(email),
    });
    expect((await campus.subjectsTo({ email })).at(-1)).toBe(
      'You are invited to join “Open science”',
    );

    const session = await campus.visitor.call(accountEndpoints.login, { email, password });
    expect(
      await join(
        createClient(campus.urls, async () => session.token),
        community,
      ),
    ).toMatchObject({ viewerJoinStatus: 'Accepted' });
    expect(await isLive({ email, token })).toBe(false);
  });

  test('a faulty or overlong paste is refused whole, and a declined address is left in peace', async () => {
    const [community, email] = [await guarded(), 'no@outside.example'];
    const many = (count) =>
      Array.from({ length: count }, (_, n) => `p${n}@outside.example`).join('\n');
    await expect(
      invite(community, { addresses: `${email}, ana@@a.example` }),
    ).rejects.toMatchObject({
      details: [
        { code: 'NOT_AN_ADDRESS', field: 'addresses', params: { value: 'ana@@a.example' } },
      ],
    });
    await refused(invite(community, { addresses: many(201) }), 'TOO_MANY');
    await refused(invite(community, { addresses: 'Name\tMail' }), 'NOBODY_TO_INVITE');
    expect(await invite(community, { addresses: email })).toMatchObject({ invitedCount: 1 });
    await campus.visitor.call(invitations.decline, {
      token: await invitationTokenOf(campus, email),
    });
    expect(await invite(community, { addresses: email })).toEqual({
      invitedCount: 0,
      skippedCount: 1,
    });
  });

  test('an inviter is held to a thousand a day', async () => {
    const community = await guarded();
    const { id } = await linkTo(community);
    await sql`insert into invitations (id, community_id, inviter_id, kind, created_at, expires_at)
      select id || n, community_id, inviter_id, kind, created_at, expires_at
      from invitations, generate_series(1, 998) as n where id = ${id}`.execute(campus.ctx.db);
    await refused(
      invite(community, { addresses: 'a@outside.example b@outside.example' }),
      'TOO_MANY_INVITATIONS',
    );
    campus.clock.advance(DAY);
    expect(
      await invite(community, { addresses: 'a@outside.example b@outside.example' }),
    ).toMatchObject({ invitedCount: 2 });
  });

  test('a link gives out no more than its uses in a rush, expires and can be revoked', async () => {
    const community = await guarded();
    const [limited, revoked, lapsing] = [
      await linkTo(community, { maxUses: 2 }),
      await linkTo(community),
      await linkTo(community),
    ];
    const guests = await Promise.all([1, 2, 3, 4, 5].map(() => addUser(campus)));
    const outcomes = await Promise.all(
      guests.map((guest) => refusal(accept(guest, limited.token))),
    );
    expect(outcomes.filter(Boolean)).toEqual(Array(3).fill('INVITATION_USED_UP'));

    const late = await addUser(campus);
    await refused(late.call(invitations.decline, { token: lapsing.token }), 'WRONG_STATE');
    expect(await community.owner.call(invitations.revoke, { id: revoked.id })).toMatchObject({
      url: null,
    });
    await refused(accept(late, revoked.token), 'INVITATION_ENDED');
    campus.clock.advance(2 * DAY);
    await refused(accept(late, lapsing.token), 'INVITATION_EXPIRED');
    expect(await campus.visitor.call(invitations.preview, { token: lapsing.token })).toMatchObject({
      status: 'Expired',
      community: { memberCount: 3 },
    });
  });

  test('invitations end with their maker’s right to invite, however it is lost', async () => {
    const [community, guest] = [await guarded(), await addUser(campus)];
    const { id: communityId, owner, institution } = community;
    const admin = await addUser(campus, { roles: ['Admin'] });
    const own = await linkTo(community);
    const assign = async (user, role) =>
      owner.call(membershipEndpoints.assignRole, {
        ...versionOf(await membershipOf(community, user)),
        role,
      });
    const linkBy = (user) => linkTo({ id: communityId, owner: user });
    const losses = [
      (user) => decide(community, 'Ban', [user]),
      (user) => decide(community, 'Remove', [user]),
      (user) => assign(user, 'Member'),
      (user) => user.call(communityEndpoints.leave, { communityId }),
      (user) => admin.call(administrationEndpoints.suspend, { id: user.id }),
      (user) => erase(admin, user),
    ];
    for (const lose of losses) {
      const moderator = await addUser(campus);
      await accept(moderator, own.token);
      await assign(moderator, 'Moderator');
      const { token } = await linkBy(moderator);
      await lose(moderator);
      await refused(accept(guest, token), 'INVITATION_ENDED');
    }

    const local = await addUser(campus, { institution, roles: ['CommunityModerator'] });
    await accept(local, own.token);
    const { token } = await linkBy(local);
    await local.call(communityEndpoints.leave, { communityId });
    expect(await isLive({ token })).toBe(true);
    await admin.call(roleEndpoints.delete, { userId: local.id, userRole: 'CommunityModerator' });
    expect([await isLive({ token }), await isLive({ token: own.token })]).toEqual([false, true]);

    await owner.call(communityEndpoints.handOver, {
      ...versionOf(await owner.get(communityEndpoints, communityId)),
      userId: guest.id,
    });
    expect(await isLive({ token: own.token })).toBe(false);
  });

  test('one made before a removal is only a request to join, even after that is declined', async () => {
    const [community, guest] = [await guarded(), await addUser(campus)];
    await invite(community, { addresses: guest.email });
    const { token } = await linkTo(community);
    await accept(guest, token);
    await decide(community, 'Remove', [guest]);
    expect(await accept(guest, token)).toMatchObject({ viewerJoinStatus: 'Pending' });
    await decide(community, 'Decline', [guest]);
    expect(await accept(guest, token)).toMatchObject({ viewerJoinStatus: 'Pending' });
    await decide(community, 'Decline', [guest]);
    expect(await join(guest, community)).toMatchObject({ viewerJoinStatus: 'Pending' });

    campus.clock.advance(MINUTE);
    expect(await accept(guest, (await linkTo(community)).token)).toMatchObject({
      viewerJoinStatus: 'Accepted',
    });
  });
}
