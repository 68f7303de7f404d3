import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createPost } from '#api/features/forums/writing.ts';
import { notificationMail } from '#api/features/notifications/delivery.ts';
import {
  commentEndpoints as comments,
  forumEndpoints as forums,
  messageEndpoints as messages,
  postEndpoints as posts,
  reportEndpoints as reports,
} from '#domain/forums/contract.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { HOUR } from '#domain/platform/time.ts';
import { versionOf } from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addMember, decide, publishCommunity } from '#tests/support/communities.ts';
import { addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { refused } from '#tests/support/refusal.ts';

const campus = await startCampus();
const { visitor } = campus;
const outsider = await addUser(campus);
const comment = (user, { id }, text = 'An answer') =>
  user.call(comments.create, { postId: id, text });
const commentsOf = async (user, { id }, more) =>
  (await user.call(comments.listByPosts, { parentIds: [id], withTotal: true, ...more }))[0];

async function scene(settings) {
  const community = await publishCommunity(campus, settings);
  const [ana, bob] = [await addMember(campus, community), await addMember(campus, community)];
  const post = (user, fields) =>
    user.call(posts.create, {
      forumId: community.forumId,
      title: 'A question',
      description: 'Why?',
      ...fields,
    });
  return { community, owner: community.owner, ana, bob, post };
}

const SEARCH =
  'query ($search: String) { messages(filter: { search: $search }) { totalCount nodes { __typename snippet(search: $search) { text isMatch } } } }';

test('a hidden forum shows a non-member no hit, snippet, count, node or image', async () => {
  const { community, ana, bob, post } = await scene({ isForumVisible: false });
  const { fileId } = await ana.upload('PrivateImage', 'map.svg', PICTURE);
  const thread = await post(ana, { description: `![A map](file:${fileId})` });
  const answer = await comment(bob, thread, `Despre **Știință** ${mentionOf(outsider)}`);

  expect((await ana.graphql(SEARCH, { search: 'stiinta despre' })).data.messages).toMatchObject({
    totalCount: 1,
    nodes: [
      {
        __typename: 'Comment',
        snippet: [
          { text: 'Despre', isMatch: true },
          { text: ' ' },
          { text: 'Știință', isMatch: true },
          { text: ' @Ana Pop' },
        ],
      },
    ],
  });
  const query = `query ($ids: [ID!]!, $id: ID!) { nodes(ids: $ids) { id }
    posts(filter: { communityId: $id }) { totalCount } community(id: $id) { forums { totalCount } } }`;
  for (const stranger of [visitor, outsider]) {
    expect((await stranger.graphql(SEARCH, { search: 'stiinta' })).data.messages).toEqual({
      totalCount: 0,
      nodes: [],
    });
    expect(
      (
        await stranger.graphql(query, {
          id: community.id,
          ids: [community.forumId, thread.id, answer.id],
        })
      ).data,
    ).toEqual({
      nodes: [null, null, null],
      posts: { totalCount: 0 },
      community: { forums: { totalCount: 0 } },
    });
    expect((await commentsOf(stranger, thread)).totalCount).toBe(0);
    expect((await stranger.fetch(`/files/${fileId}`)).status).toBe(404);
  }
  expect(await campus.subjectsTo(outsider)).toEqual([]);

  const address = (await bob.get(posts, thread.id)).images[0].url.replace(PUBLIC_URL, '');
  expect((await visitor.fetch(address)).status).toBe(200);
  await refused(comment(bob, thread, `![](file:${fileId})`), 'IMAGE_NOT_YOURS');
  campus.clock.advance(HOUR);
  expect((await visitor.fetch(address)).status).toBe(404);
});

test('someone banned between a post and its mail is told nothing, even of an open forum', async () => {
  const { community, owner, ana, bob } = await scene();
  // The jobs are held back, so that the ban is sure to come first.
  const held = [];
  const ctx = {
    ...campus.ctx,
    actor: { kind: 'user', userId: owner.id, institutionId: null, roles: [] },
    enqueue: async (_, entries) => void held.push(...entries),
  };
  await ctx.transaction(() =>
    createPost(ctx, { forumId: community.forumId, title: 'News', description: 'Text' }),
  );
  expect(held).toHaveLength(2);
  await decide(community, 'Ban', [bob]);
  await campus.ctx.enqueue(notificationMail, held);
  expect(await campus.subjectsTo(ana)).toEqual(['New post: “News”']);
  expect(await campus.subjectsTo(bob)).toEqual([]);
});

test('anyone reads an open forum, members write in it, and each edits and deletes only their own', async () => {
  const { ana, bob, post } = await scene();
  const thread = await post(ana);
  expect(await visitor.get(posts, thread.id)).toMatchObject({
    title: 'A question',
    allowedActions: ['view'],
  });
  await refused(post(outsider), 'FORBIDDEN');
  await refused(comment(outsider, thread), 'FORBIDDEN');
  await refused(comment(bob, thread, ' '), 'REQUIRED');
  await refused(comment(bob, thread, 'x'.repeat(5001)), 'TOO_LONG');
  const answer = await comment(bob, thread);

  await refused(bob.call(posts.update, { ...versionOf(thread), title: 'Mine now' }), 'FORBIDDEN');
  await refused(ana.call(messages.delete, { id: answer.id }), 'FORBIDDEN');
  expect(await ana.call(posts.update, { ...versionOf(thread), title: 'Better' })).toMatchObject({
    description: 'Why?',
    editedAt: expect.any(String),
  });
  await refused(
    ana.call(posts.update, { ...versionOf(thread), title: 'Stale' }),
    'VERSION_CONFLICT',
  );
  await ana.call(messages.delete, { id: thread.id });
  expect(await bob.get(comments, answer.id)).toBeUndefined();
});

test('followers hear of comments, a mention replaces that news, and an unfollow lasts', async () => {
  const { ana, bob, post } = await scene();
  const thread = await post(ana);
  const first = await comment(bob, thread, mentionOf(ana));
  await bob.call(comments.update, { ...versionOf(first), text: `Hello ${mentionOf(ana)}` });
  expect(await campus.subjectsTo(ana)).toEqual(['You were mentioned in “A question”']);

  await ana.call(posts.follow, { id: thread.id, isFollowing: false });
  const second = await comment(ana, thread);
  await comment(bob, thread);
  expect(await campus.subjectsTo(ana)).toHaveLength(1);
  const news = (await campus.mailTo(bob.email)).filter(({ subject }) =>
    subject.includes('new comment'),
  );
  expect(news).toMatchObject([
    { text: expect.stringContaining(`/posts/${thread.id}?comment=${second.id}`) },
  ]);
});

test('unread marks, likes, sorting and a comment’s own link', async () => {
  const { community, ana, bob, post } = await scene();
  const older = await post(ana, { title: 'Older' });
  campus.clock.advance(HOUR);
  await post(ana, { title: 'Newer' });
  expect((await bob.get(posts, older.id)).isUnread).toBe(true);
  campus.clock.advance(HOUR);
  const [one, two, three] = [
    await comment(ana, older),
    await comment(ana, older),
    await comment(ana, older),
  ];

  await bob.call(posts.markRead, { id: older.id, commentId: one.id });
  expect(await bob.call(posts.markRead, { id: older.id })).toMatchObject({
    isUnread: false,
    unreadCount: 2,
    firstUnreadCommentId: two.id,
  });
  expect((await commentsOf(bob, older, { from: two.id })).edges.map(({ node }) => node.id)).toEqual(
    [two.id, three.id],
  );

  const like = (isLiked) => bob.call(messages.like, { id: one.id, isLiked });
  expect(await Promise.all([like(true), like(true)])).toMatchObject([
    { likeCount: 1, text: 'An answer' },
    { likeCount: 1 },
  ]);
  expect(await like(false)).toMatchObject({ likeCount: 0, viewerLikes: false });

  const titles = async (sortField) =>
    (await bob.nodes(posts.list, { communityId: community.id, sortField })).map(
      ({ title }) => title,
    );
  expect(await titles('PublishDate')).toEqual(['Newer', 'Older']);
  expect(await titles('NewestInteraction')).toEqual(['Older', 'Newer']);
});

test('moderators pin, lock and hide, and only this community’s see its reports', async () => {
  const { community, owner, ana, bob, post } = await scene();
  const thread = await post(ana);
  const spam = await comment(bob, thread, 'Buy essays');
  await refused(ana.call(posts.pin, { id: thread.id, isPinned: true }), 'FORBIDDEN');
  await owner.call(posts.pin, { id: thread.id, isPinned: true });
  await owner.call(posts.lock, { id: thread.id, isLocked: true });
  expect(await bob.nodes(posts.list, { communityId: community.id, isPinned: true })).toHaveLength(
    1,
  );
  await refused(comment(bob, thread), 'THREAD_LOCKED');

  await ana.call(messages.report, { id: spam.id, reason: 'Spam' });
  await refused(ana.call(messages.report, { id: spam.id, reason: 'Again' }), 'ALREADY_REPORTED');
  const local = await addUser(campus, {
    institution: community.institution,
    roles: ['CommunityModerator'],
  });
  const elsewhere = await publishCommunity(campus);
  const foreign = await addUser(campus, {
    institution: elsewhere.institution,
    roles: ['CommunityModerator'],
  });
  for (const other of [ana, bob, elsewhere.owner, foreign])
    expect(await other.nodes(reports.list, {})).toEqual([]);
  const [report] = await local.nodes(reports.list, { status: 'Open' });
  expect((await local.call(reports.resolve, { ...versionOf(report), isUpheld: true })).status).toBe(
    'Upheld',
  );

  expect((await ana.get(posts, thread.id)).commentCount).toBe(0);
  expect(await ana.nodes(messages.list, { search: 'essays' })).toEqual([]);
  expect((await bob.get(comments, spam.id)).isHidden).toBe(true);
  await owner.call(messages.hide, { id: thread.id, isHidden: true });
  expect(await bob.get(comments, spam.id)).toBeUndefined();
});

test('one person cannot flood a forum, and does not use up another’s allowance', async () => {
  const { ana, bob, post } = await scene();
  const thread = await post(ana);
  for (let count = 1; count < 60; count += 1) await comment(ana, thread);
  await refused(comment(ana, thread), 'RATE_LIMITED');
  expect(await comment(bob, thread)).toMatchObject({ postId: thread.id });
});

test('an owner adds and deletes forums, but never the general one', async () => {
  const { community, owner, ana, post } = await scene();
  const fields = { communityId: community.id, name: 'Jobs' };
  await refused(ana.call(forums.create, fields), 'FORBIDDEN');
  const forum = await owner.call(forums.create, fields);
  const thread = await post(ana, { forumId: forum.id });
  await owner.call(forums.delete, versionOf(forum));
  expect(await ana.get(posts, thread.id)).toBeUndefined();
  await refused(
    owner.call(forums.delete, { id: community.forumId, expectedVersion: 1 }),
    'FORBIDDEN',
  );
});

test('a thread with 5,000 comments opens with as many upstream calls and statements as one with five', async () => {
  const { ana, bob, post } = await scene();
  const query = `query ($id: ID!) { post(id: $id) { commentCount author { name } community { name } forum { name }
    comments(first: 20) { nodes { text likeCount author { name } } pageInfo { hasNextPage } } } }`;
  async function open(count) {
    const { id } = await post(ana);
    await sql`
      insert into messages (id, post_id, forum_id, author_id, body, search_text, created_at, last_interaction_at)
      select 'cmt_' || md5(id || n), id, forum_id, ${bob.id}, 'Text', 'Text', created_at + n * interval '1 second', created_at
      from messages, generate_series(1, ${count}::int) as n where id = ${id}`.execute(
      campus.ctx.db,
    );
    return campus.costOf(async () => {
      const { data } = await ana.graphql(query, { id });
      expect(data.post.commentCount).toBe(count);
      expect(data.post.comments.nodes).toHaveLength(Math.min(count, 20));
    });
  }
  const small = await open(5);
  expect(small.upstreamCalls).toBe(6);
  expect(await open(5000)).toEqual(small);
});
