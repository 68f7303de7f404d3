import { edgeOf } from '#bff/platform/schema/connections.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import {
  commentEndpoints as comments,
  forumEndpoints as forums,
  messageEndpoints as messages,
  postEndpoints as posts,
  reportEndpoints as reports,
} from '#domain/forums/contract.ts';
import { forumFileEndpoints } from '#domain/forums/files.ts';
import { Comment, Forum, Message, Post, Report } from './refs.ts';

commandMutation('forumCreate', { endpoint: forums.create, returns: { forum: Forum } });
commandMutation('forumUpdate', { endpoint: forums.update, returns: { forum: Forum } });
commandMutation('forumDelete', { endpoint: forums.delete, deletes: itsId });

commandMutation('postCreate', { endpoint: posts.create, returns: { post: Post } });
commandMutation('postUpdate', { endpoint: posts.update, returns: { post: Post } });
commandMutation('postPin', { endpoint: posts.pin, returns: { post: Post } });
commandMutation('postLock', { endpoint: posts.lock, returns: { post: Post } });
commandMutation('postFollow', { endpoint: posts.follow, returns: { post: Post } });
commandMutation('postVote', { endpoint: posts.vote, returns: { post: Post } });
commandMutation('postClosePoll', { endpoint: posts.closePoll, returns: { post: Post } });
commandMutation('postAcceptAnswer', { endpoint: posts.acceptAnswer, returns: { post: Post } });
commandMutation('postMarkRead', { endpoint: posts.markRead, returns: { post: Post } });

commandMutation('commentCreate', {
  endpoint: comments.create,
  returns: { comment: Comment, commentEdge: edgeOf(Comment) },
});
commandMutation('commentUpdate', { endpoint: comments.update, returns: { comment: Comment } });

commandMutation('messageLike', { endpoint: messages.like, returns: { message: Message } });
commandMutation('messageHide', { endpoint: messages.hide, returns: { message: Message } });
commandMutation('messageReport', { endpoint: messages.report });
commandMutation('messageDelete', { endpoint: messages.delete, deletes: itsId });

commandMutation('reportResolve', { endpoint: reports.resolve, returns: { report: Report } });
commandMutation('forumFileRemove', { endpoint: forumFileEndpoints.remove, deletes: itsId });
