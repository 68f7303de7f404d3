import { expect, test } from 'vitest';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { mentionableEndpoint } from '#domain/forums/mentions.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { homeEndpoints as home } from '#domain/home/contract.ts';
import { notificationEndpoints } from '#domain/notifications/contract.ts';
import { peopleEndpoints as people } from '#domain/people/contract.ts';
import { directMessageEndpoints as messages } from '#domain/people/messages.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { DAY } from '#domain/platform/time.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { addMember, publishCommunity, publishPost } from '#tests/support/communities.ts';
import { addInstitution, addUser } from '#tests/support/people.ts';
import { downloadOf, erase } from '#tests/support/personal-data.ts';
import { refused } from '#tests/support/refusal.ts';

const list = (user, isListed = true) => user.call(people.setListed, { isListed });
const describeSelf = (user, profile) =>
  user.call(userEndpoints.update, { id: user.id, expectedVersion: 1, ...profile });
const write = (from, to, text = 'Shall we?') =>
  from.call(messages.send, { recipientId: to.id, subject: 'A project', text });

async function under(user, endpoint, { id }, filter = {}) {
  const [page] = await user.call(endpoint, { parentIds: [id], withTotal: true, ...filter });
  expect(page.totalCount).toBe(page.edges.length);
  return page.edges.map(({ node }) => node.id).toSorted();
}

export function testPeople(campus) {
  test('someone is found by name, interest, keyword and institution only once they choose to be', async () => {
    const [institution, seeker] = [await addInstitution(campus), await addUser(campus)];
    const professor = await addUser(campus, { name: 'Ștefania', institution });
    const profile = await describeSelf(professor, {
      areaOfInterest: 'Peat bogs',
      keywords: ['palinologie'],
      isProfilePublic: false,
    });
    expect(profile.isListed).toBeNull();
    const searches = [
      { search: 'stefania' },
      { search: 'BOGS peat' },
      { search: 'Ștefania palinolog' },
      { institutions: [institution.id] },
    ];
    const totals = () =>
      Promise.all(
        searches.map(
          async (filter) =>
            (await seeker.call(people.list, { ...filter, withTotal: true })).totalCount,
        ),
      );
    expect(await totals()).toEqual([0, 0, 0, 0]);

    await list(professor);
    expect(await totals()).toEqual([1, 1, 1, 1]);
    expect(await seeker.nodes(people.list, searches[1])).toMatchObject([
      { areaOfInterest: 'Peat bogs', email: null, isListed: null },
    ]);
    expect(await campus.visitor.get(userEndpoints, professor.id)).toMatchObject({
      areaOfInterest: null,
    });
    await list(professor, false);
    expect(await totals()).toEqual([0, 0, 0, 0]);
  });

  test('members and shared communities give away neither an unlisted person nor a closed community', async () => {
    const community = await publishCommunity(campus, { isForumVisible: false });
    const [shy, listed, reader] = [
      await addMember(campus, community),
      await addMember(campus, community),
      await addMember(campus, community),
    ];
    await describeSelf(shy, { keywords: ['lichens'] });
    await list(listed);
    const stranger = await addUser(campus);
    const members = (user, filter) => under(user, people.listByCommunities, community, filter);

    expect(await members(reader)).toEqual([listed.id, reader.id].toSorted());
    expect(await members(reader, { role: 'Owner' })).toEqual([]);
    expect(await members(community.owner)).toHaveLength(4);
    expect(await members(community.owner, { search: 'lichens' })).toEqual([]);
    expect([await members(stranger), await members(campus.visitor)]).toEqual([[], []]);
    expect(await under(reader, people.listSharedCommunities, listed)).toEqual([community.id]);
    expect(await under(reader, people.listSharedCommunities, shy)).toEqual([]);
    expect(await under(stranger, people.listSharedCommunities, listed)).toEqual([]);
  });

  test('a message reaches a listed person, who can answer, and neither learns an address', async () => {
    const [sender, recipient] = [await addUser(campus, { name: 'Dan' }), await addUser(campus)];
    await refused(write(sender, recipient), 'NOT_FOUND');
    await list(recipient);
    await refused(write(recipient, sender), 'NOT_FOUND');
    const sent = await write(sender, recipient, 'Shall <b>we</b>?');
    const [mail] = await campus.mailTo(recipient.email);
    expect(mail.subject).toBe('Message from Dan Pop: A project');
    expect(mail.html).toContain('Shall &lt;b&gt;we');
    expect(JSON.stringify([mail, sent])).not.toContain(sender.email);
    expect(JSON.stringify(sent)).not.toContain(recipient.email);

    await write(recipient, sender, 'Yes.');
    expect(await sender.nodes(messages.list, {})).toMatchObject([{ text: 'Yes.' }]);
    campus.clock.advance(366 * DAY);
    await campus.api.sweep();
    expect(await sender.nodes(messages.list, { box: 'Sent' })).toEqual([]);
  });

  test('a blocked sender notices nothing, not even in their download, and is held to the same limit', async () => {
    const [sender, recipient] = [await addUser(campus), await addUser(campus)];
    await list(recipient);
    const first = await write(sender, recipient);
    await recipient.call(people.block, { userId: sender.id, isBlocked: true });
    for (let count = 1; count < LIMITS.directMessages.perRecipient; count += 1)
      expect(await write(sender, recipient, 'Again')).toEqual({
        ...first,
        id: expect.any(String),
        text: 'Again',
      });
    await refused(write(sender, recipient), 'RATE_LIMITED');

    expect(await recipient.nodes(people.listBlocked, {})).toMatchObject([{ id: sender.id }]);
    const dataOf = async (user) => JSON.parse((await downloadOf(campus, user))['messages.json']);
    expect(await dataOf(sender)).toMatchObject({ sent: { length: 10 }, blockedBy: [] });
    expect(await dataOf(recipient)).toMatchObject({
      received: { length: 1 },
      blocked: [{ blockedId: sender.id }],
    });
    await recipient.call(people.block, { userId: sender.id, isBlocked: false });
    expect(await recipient.nodes(messages.list, {})).toMatchObject([{ id: first.id }]);
    expect(await campus.mailTo(recipient.email)).toHaveLength(1);
  });

  test('only a reported message is shown to administrators, and its sender is not told', async () => {
    const institution = await addInstitution(campus);
    const admin = await addUser(campus, { institution, roles: ['LocalAdmin'] });
    const [sender, recipient] = [await addUser(campus, { institution }), await addUser(campus)];
    await list(recipient);
    const { id } = await write(sender, recipient);
    expect(await admin.get(messages, id)).toBeUndefined();

    await recipient.call(messages.report, { id, reason: 'Rude.' });
    await refused(recipient.call(messages.report, { id, reason: 'Rude.' }), 'ALREADY_REPORTED');
    expect((await campus.mailTo(admin.email))[0].text).toContain('Rude.');
    expect(await sender.get(messages, id)).toMatchObject({
      reportReason: null,
      allowedActions: ['view'],
    });
    expect(await admin.nodes(messages.list, { box: 'Reported' })).toMatchObject([
      { id, reportReason: 'Rude.' },
    ]);
    expect(await admin.call(home.getDuties)).toEqual([{ kind: 'ReportedMessages', count: 1 }]);
    await admin.call(messages.closeReport, { id });
    expect(await admin.nodes(messages.list, { box: 'Reported' })).toEqual([]);
    expect(await admin.call(home.getDuties)).toEqual([]);
  });

  test('an open report keeps its message through erasure and age, until it is closed', async () => {
    const admin = await addUser(campus, { roles: ['Admin'] });
    const [sender, recipient] = [await addUser(campus), await addUser(campus)];
    await list(recipient);
    const { id } = await write(sender, recipient, 'A veiled threat');
    await write(sender, recipient, 'An idle remark');
    await recipient.call(messages.report, { id, reason: 'Threats.' });
    const stored = () =>
      campus.ctx.db
        .selectFrom('directMessages')
        .select('id')
        .where('senderId', '=', sender.id)
        .execute();
    const reported = () => admin.nodes(messages.list, { box: 'Reported' });

    await erase(admin, sender);
    expect(await stored()).toEqual([{ id }]);
    await erase(admin, recipient);
    campus.clock.advance(366 * DAY);
    await campus.api.sweep();
    expect(await reported()).toMatchObject([{ id, text: 'A veiled threat' }]);
    await admin.call(messages.closeReport, { id });
    expect(await stored()).toEqual([]);
  });

  test('an unlisted member is offered for a mention only by name, or to a moderator', async () => {
    const community = await publishCommunity(campus);
    const [reader, listed] = [
      await addMember(campus, community),
      await addMember(campus, community),
    ];
    const [shy, short] = [
      await addUser(campus, { name: 'Ștefan', surname: 'Ursu' }),
      await addUser(campus, { name: 'Li', surname: 'Wu' }),
    ];
    const communityId = community.id;
    for (const user of [shy, short])
      await user.call(communityEndpoints.join, { communityId, acceptedTerms: true });
    await list(listed);
    const offered = async (user, namePattern) =>
      (await user.nodes(mentionableEndpoint, { communityId, namePattern })).map(({ id }) => id);

    expect(await offered(reader, undefined)).toEqual([listed.id]);
    for (const name of ['st', 's t e', 'st%', 'li'])
      expect(await offered(reader, name)).toEqual([]);
    expect(await offered(reader, 'ște')).toEqual([shy.id]);
    expect(await offered(reader, 'Li Wu')).toEqual([short.id]);
    expect(await offered(community.owner, undefined)).toHaveLength(4);
  });

  test('a mention does not reach someone who blocks its author', async () => {
    const community = await publishCommunity(campus);
    const [blocker, other] = [
      await addMember(campus, community),
      await addMember(campus, community),
    ];
    await blocker.call(people.block, { userId: community.owner.id, isBlocked: true });
    const description = [blocker, other].map(({ id }) => mentionOf({ id, name: 'Ana' })).join(' ');
    await publishPost(community.owner, community, { description });
    const told = async (user) =>
      (await user.nodes(notificationEndpoints.list, {})).map(({ type }) => type);
    expect([await told(blocker), await told(other)]).toEqual([['PostPublished'], ['Mentioned']]);
  });
}
