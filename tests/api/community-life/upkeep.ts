import { expect, test } from 'vitest';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { memberExportEndpoint } from '#domain/communities/member-list.ts';
import { commentEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { insightsEndpoint } from '#domain/forums/insights.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { homeEndpoints } from '#domain/home/contract.ts';
import { DAY } from '#domain/platform/time.ts';
import { PUBLIC_URL } from '#tests/support/campus.ts';
import { addMember, decide, publishCommunity, publishPost } from '#tests/support/communities.ts';
import { addUser } from '#tests/support/people.ts';

export function testUpkeep(campus) {
  test('an owner sees who is new, who writes and what waits for an answer', async () => {
    const community = await publishCommunity(campus);
    const [{ id: communityId, owner }, old] = [community, await addMember(campus, community)];
    const answered = await publishPost(owner, community);
    campus.clock.advance(31 * DAY);
    const fresh = await addMember(campus, community);
    const waiting = await publishPost(old, community);
    for (const { id } of [answered, waiting])
      await old.call(commentEndpoints.create, { postId: id, text: 'So.' });

    expect(await owner.call(insightsEndpoint, { communityId })).toMatchObject({
      newMemberCount: 1,
      newMembers: [{ user: { id: fresh.id } }],
      activeMemberCount: 1,
      activeMembers: [{ user: { id: old.id }, messageCount: 3 }],
    });
    expect(
      await owner.nodes(postEndpoints.list, { communityId, unansweredOnly: true }),
    ).toMatchObject([{ id: waiting.id }]);
  });

  test('a member who mutes a community hears only of mentions', async () => {
    const community = await publishCommunity(campus);
    const [{ id: communityId, owner }, member] = [community, await addMember(campus, community)];
    const own = await publishPost(member, community);
    await member.call(communityEndpoints.mute, { communityId, isMuted: true });
    await publishPost(owner, community, { title: 'Unheard' });
    expect(await member.call(homeEndpoints.getDiscussions)).toEqual([]);
    await owner.call(commentEndpoints.create, { postId: own.id, text: 'So.' });
    await publishPost(owner, community, { title: 'For you', description: mentionOf(member) });
    await member.call(communityEndpoints.mute, { communityId, isMuted: false });
    await publishPost(owner, community, { title: 'Heard' });
    expect(await member.call(homeEndpoints.getDiscussions)).not.toEqual([]);
    expect(await campus.subjectsTo(member)).toEqual([
      'You were mentioned in “For you”',
      'New post: “Heard”',
    ]);
  });

  test('the member list holds the members, as text and without addresses', async () => {
    const community = await publishCommunity(campus);
    const { id: communityId, owner } = community;
    await decide(community, 'Ban', [await addMember(campus, community)]);
    await (
      await addUser(campus, { surname: '=1+1' })
    ).call(communityEndpoints.join, { communityId, acceptedTerms: true });
    const { url } = await owner.call(memberExportEndpoint, { communityId, format: 'Csv' });
    const table = await (await campus.visitor.fetch(url.replace(PUBLIC_URL, ''))).text();
    expect(table.replaceAll('"', '').trim().split('\r\n')).toEqual([
      'Surname,First name,Home institution,Role,Joined on',
      "'=1+1,Ana,,Member,2027-03-01",
      'Pop,Ana,Test University,Owner,2027-03-01',
    ]);
  });
}
