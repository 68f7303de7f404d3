import { listField, listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import './message.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import {
  commentEndpoints,
  forumEndpoints,
  messageEndpoints,
  postEndpoints,
  reportEndpoints,
} from '#domain/forums/contract.ts';
import { forumFileEndpoints } from '#domain/forums/files.ts';
import { insightsEndpoint, insightsSchema } from '#domain/forums/insights.ts';
import { mentionableEndpoint } from '#domain/forums/mentions.ts';
import { Community } from '../communities/refs.ts';
import { User } from '../users/refs.ts';
import { Comment, Forum, ForumFile, Message, Post, Report } from './refs.ts';

relation(Forum, 'community', {
  to: Community,
  by: (forum) => forum.communityId,
  description: 'Its community.',
});
relation(Report, 'message', {
  to: Message,
  by: (report) => report.messageId,
  description: 'The post or comment, unless it has been deleted.',
});
relation(Report, 'community', {
  to: Community,
  by: (report) => report.communityId,
  description: 'The message’s community.',
});
relation(Report, 'author', {
  to: User,
  by: (report) => report.authorId,
  description: 'Who wrote the message.',
});
relation(Report, 'reporter', {
  to: User,
  by: (report) => report.reporterId,
  description: 'Who reported it.',
});

viewerCanFields(Forum, { post: 'post in it', edit: 'rename it', delete: 'delete it' });
viewerCanFields(Post, {
  comment: 'comment on it now',
  follow: 'follow it and mark it as read',
  vote: 'vote in its poll now',
  closePoll: 'close its poll now',
  acceptAnswer: 'accept an answer to it now',
});
viewerCanFields(Report, {
  resolve: 'uphold or dismiss it now',
  ban: 'ban the message’s author now',
});

lookupQuery('post', Post);
listQuery('posts', { of: Post, endpoint: postEndpoints.list });
listQuery('messages', { of: Message, endpoint: messageEndpoints.list });
listQuery('mentionableUsers', { of: User, endpoint: mentionableEndpoint });
listQuery('reports', { of: Report, endpoint: reportEndpoints.list });
listField(Community, 'forums', { of: Forum, endpoint: forumEndpoints.listByCommunities });
listField(Post, 'comments', { of: Comment, endpoint: commentEndpoints.listByPosts });

relation(Post, 'acceptedAnswer', {
  to: Comment,
  by: (post) => post.acceptedAnswerId,
  description: 'The comment that answers it.',
});
relation(ForumFile, 'message', {
  to: Message,
  by: (file) => file.messageId,
  description: 'The post or comment that it is attached to.',
});
viewerCanFields(ForumFile, { remove: 'take it off its message' });
listQuery('forumFiles', { of: ForumFile, endpoint: forumFileEndpoints.list });
valueQuery('communityInsights', { of: insightsSchema, endpoint: insightsEndpoint });
