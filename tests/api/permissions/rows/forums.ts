import { versionOf } from '#tests/support/activities.ts';
import { ROUTES_BY_NAME } from '../attempts.ts';
import { ADMINISTRATORS, except } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ people: { Owner, Member, ActivityOwner }, addHomeCommunity }) {
  const call = (person, route, input) => person.call(ROUTES_BY_NAME.get(route).endpoint, input);
  const { id: communityId } = await addHomeCommunity({ isForumVisible: false });
  const forum = await call(Owner, 'Forums/Create', { communityId, name: 'Ideas' });
  const empty = await call(Owner, 'Forums/Create', { communityId, name: 'Empty' });
  const newPost = { forumId: forum.id, title: 'A question', description: 'Why?' };
  const { id } = await call(Member, 'Posts/Create', newPost);
  const comment = await call(Member, 'Comments/Create', { postId: id, text: 'Because.' });
  await call(ActivityOwner, 'Messages/Report', { id: comment.id, reason: 'Off topic.' });
  const [post] = await call(Member, 'Posts/GetByIds', { ids: [id] });
  const { node: report } = (await call(Owner, 'Reports/List', { communityId })).edges[0];

  const managers = ['Owner', ...ADMINISTRATORS];
  const moderators = [...managers, 'Moderator', 'CommunityModerator'];
  const insiders = [...moderators, 'Member', 'ActivityOwner'];
  return [
    lookup('Forums/GetByIds', null, insiders, forum),
    listing('Forums/ListByCommunities', null, insiders, forum, { parentIds: [communityId] }),
    row('Forums/Create', 'forumCreate', managers, { communityId, name: 'Another' }),
    row('Forums/Update', 'forumUpdate', managers, { ...versionOf(empty), name: 'Changed' }),
    row('Forums/Delete', 'forumDelete', managers, versionOf(empty)),
    lookup('Posts/GetByIds', 'post', insiders, post),
    listing('Posts/List', 'posts', insiders, post, { communityId }),
    row('Posts/Create', 'postCreate', insiders, newPost),
    row('Posts/Update', 'postUpdate', ['Member'], { ...versionOf(post), title: 'Changed' }),
    row('Posts/Pin', 'postPin', moderators, { id, isPinned: true }),
    row('Posts/Lock', 'postLock', moderators, { id, isLocked: true }),
    row('Posts/Follow', 'postFollow', insiders, { id, isFollowing: true }),
    row('Posts/MarkRead', 'postMarkRead', insiders, { id }),
    lookup('Comments/GetByIds', null, insiders, comment),
    listing('Comments/ListByPosts', null, insiders, comment, { parentIds: [id] }),
    row('Comments/Create', 'commentCreate', insiders, { postId: id, text: 'Indeed.' }),
    row('Comments/Update', 'commentUpdate', ['Member'], {
      ...versionOf(comment),
      text: 'Changed.',
    }),
    listing('Messages/List', 'messages', insiders, post, { communityId, search: 'question' }),
    listing('Messages/Mentionable', 'mentionableUsers', except(insiders, 'Member'), Member, {
      communityId,
      namePattern: 'Ana',
    }),
    row('Messages/Like', 'messageLike', insiders, { id, isLiked: true }),
    row('Messages/Hide', 'messageHide', moderators, { id, isHidden: true }),
    row('Messages/Report', 'messageReport', except(insiders, 'Member'), {
      id,
      reason: 'Off topic.',
    }),
    row('Messages/Delete', 'messageDelete', ['Member', 'Admin'], { id }),
    lookup('Reports/GetByIds', null, moderators, report),
    listing('Reports/List', 'reports', moderators, report, { communityId }),
    row('Reports/Resolve', 'reportResolve', moderators, { ...versionOf(report), isUpheld: false }),
    row('Reports/Resolve', null, moderators, {
      ...versionOf(report),
      isUpheld: true,
      bansAuthor: true,
    }),
  ];
}
