import { expect, test } from 'vitest';
import {
  commentEndpoints,
  messageEndpoints,
  postEndpoints as posts,
} from '#domain/forums/contract.ts';
import { after, HOUR } from '#domain/platform/time.ts';
import { START } from '#tests/support/campus.ts';
import { addMember, publishCommunity, publishPost } from '#tests/support/communities.ts';
import { refusal, refused } from '#tests/support/refusal.ts';
import { OPERATIONS } from '#tests/support/screens.ts';

const choices = ['Monday', 'Tuesday', 'Friday'];
const vote = (user, { id }, ...chosen) => user.call(posts.vote, { id, choices: chosen });
const countsOf = ({ poll }) => poll.choices.map(({ voteCount }) => voteCount);

export function testPolls(campus) {
  test('concurrent votes count once each, however often each voter sends one', async () => {
    const community = await publishCommunity(campus);
    const post = await publishPost(community.owner, community, { poll: { choices } });
    const voters = await Promise.all(
      Array.from({ length: 12 }, () => addMember(campus, community)),
    );
    await Promise.all(
      voters.flatMap((voter, turn) => [1, 2, 3].map(() => vote(voter, post, turn % 3))),
    );
    expect(countsOf(await campus.visitor.get(posts, post.id))).toEqual([4, 4, 4]);

    await Promise.all(voters.flatMap((voter) => [vote(voter, post, 0), vote(voter, post, 1)]));
    const changed = await campus.visitor.get(posts, post.id);
    const [first, second, third] = countsOf(changed);
    expect([first + second, third, changed.poll.voterCount]).toEqual([12, 0, 12]);
  });

  test('a vote can be changed and taken back until the poll closes', async () => {
    const community = await publishCommunity(campus);
    const { owner } = community;
    const poll = { choices, allowsSeveral: true, closesAt: after(START, HOUR) };
    const [several, single] = [
      await publishPost(owner, community, { poll }),
      await publishPost(owner, community, { poll: { choices } }),
    ];
    expect(several.poll).toMatchObject({ closesAt: poll.closesAt, isClosed: false });
    expect(countsOf(await vote(owner, several, 0, 2, 2))).toEqual([1, 0, 1]);
    expect((await vote(owner, several)).poll.voterCount).toBe(0);
    await refused(vote(owner, single, 0, 1), 'ONE_CHOICE_ONLY');
    await refused(vote(owner, single, 3), 'INVALID_VALUE');
    await refused(vote(owner, await publishPost(owner, community), 0), 'WRONG_STATE');

    await owner.call(posts.closePoll, { id: single.id });
    await refused(vote(owner, single, 0), 'POLL_CLOSED');
    campus.clock.advance(HOUR);
    await refused(vote(owner, several, 0), 'POLL_CLOSED');
    const faulty = [poll, { choices: ['Yes'] }, { choices: ['Yes', ' Yes'] }];
    expect(
      await Promise.all(
        faulty.map((each) => refusal(publishPost(owner, community, { poll: each }))),
      ),
    ).toEqual(['DATE_PASSED', 'TOO_FEW_CHOICES', 'LISTED_TWICE']);
  });

  test('voters are named to members alone, and to nobody in an anonymous poll', async () => {
    const community = await publishCommunity(campus);
    const [{ owner }, voter] = [community, await addMember(campus, community)];
    const [named, anonymous] = [
      await publishPost(owner, community, { poll: { choices } }),
      await publishPost(owner, community, { poll: { choices, isAnonymous: true } }),
    ];
    for (const post of [named, anonymous]) await vote(voter, post, 1);
    const seen = async (user, { id }) => (await user.get(posts, id)).poll.choices[1];
    expect(await seen(owner, named)).toMatchObject({ voterNames: ['Ana Pop'], viewerChose: false });
    expect(await seen(campus.visitor, named)).toMatchObject({ voterNames: null, voteCount: 1 });
    expect(await seen(owner, anonymous)).toMatchObject({ voterNames: null, voteCount: 1 });
    expect(await seen(voter, anonymous)).toMatchObject({ viewerChose: true });
  });

  test('a question takes one of its own comments as its answer, for as long as that is shown', async () => {
    const community = await publishCommunity(campus);
    const [asker, helper] = [
      await addMember(campus, community),
      await addMember(campus, community),
    ];
    const [question, other] = [
      await publishPost(asker, community, { isQuestion: true }),
      await publishPost(asker, community),
    ];
    const answerTo = async ({ id }) =>
      (await helper.call(commentEndpoints.create, { postId: id, text: 'So.' })).id;
    const accept = ({ id }, commentId) => asker.call(posts.acceptAnswer, { id, commentId });
    const [commentId, elsewhere] = [await answerTo(question), await answerTo(other)];
    await refused(accept(other, elsewhere), 'WRONG_STATE');
    await refused(accept(question, elsewhere), 'NOT_FOUND');
    expect(await accept(question, commentId)).toMatchObject({ acceptedAnswerId: commentId });
    expect(await campus.subjectsTo(helper)).toContain('Your answer to “A question” was accepted');
    await community.owner.call(messageEndpoints.hide, { id: commentId, isHidden: true });
    expect(await asker.get(posts, question.id)).toMatchObject({ acceptedAnswerId: null });
  });

  test('a thread with a poll and files makes as many upstream calls and statements as one without', async () => {
    const community = await publishCommunity(campus);
    const [{ owner }, member] = [community, await addMember(campus, community)];
    const upload = async () => [(await owner.upload('Attachment', 'Plan.pdf', '%PDF-1.7')).fileId];
    const plain = await publishPost(owner, community);
    const rich = await publishPost(owner, community, {
      poll: { choices },
      attachmentIds: await upload(),
    });
    await owner.call(commentEndpoints.create, { postId: plain.id, text: 'So.' });
    await owner.call(commentEndpoints.create, {
      postId: rich.id,
      text: 'So.',
      attachmentIds: await upload(),
    });
    await vote(member, rich, 0);

    const answers = [];
    const costOf = ({ id }) =>
      campus.costOf(async () =>
        answers.push(await member.graphql(OPERATIONS.ThreadPageQuery.text, { id })),
      );
    const [plainCost, richCost] = [await costOf(plain), await costOf(rich)];
    expect(answers[1].data.post).toMatchObject({
      poll: { choices: [{ voterNames: ['Ana Pop'] }, {}, {}] },
      attachments: [{ name: 'Plan.pdf' }],
      comments: { edges: [{ node: { attachments: [{ name: 'Plan.pdf' }] } }] },
    });
    expect(plainCost.upstreamCalls).toBeGreaterThan(0);
    expect(richCost).toEqual(plainCost);
  });
}
