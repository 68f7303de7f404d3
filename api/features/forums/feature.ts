import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import {
  commentEndpoints,
  forumEndpoints,
  messageEndpoints,
  postEndpoints,
  reportEndpoints,
} from '#domain/forums/contract.ts';
import { forumFileEndpoints } from '#domain/forums/files.ts';
import { insightsEndpoint } from '#domain/forums/insights.ts';
import { mentionableEndpoint } from '#domain/forums/mentions.ts';
import { acceptAnswer } from './answers.ts';
import { removeForumFile } from './attachments.ts';
import { createForum, deleteForum, startWithGeneralForum, updateForum } from './forums.ts';
import { getInsights } from './insights.ts';
import { hideMessage, lockPost, pinPost, reportMessage, resolveReport } from './moderation.ts';
import { personalData } from './personal-data.ts';
import { closePoll, vote } from './polls.ts';
import { listMentionable } from './queries/audience.ts';
import { findForumFiles, listForumFiles } from './queries/files.ts';
import { findForums, listForumsByCommunities } from './queries/forums.ts';
import { listCommentsByPosts, listPosts, searchMessages } from './queries/list.ts';
import { findOfKind } from './queries/read.ts';
import { findReports, listReports } from './queries/reports.ts';
import { followPost, likeMessage, markPostRead } from './reading.ts';
import { createComment, createPost, deleteMessage, updateComment, updatePost } from './writing.ts';

export const forums: Feature = {
  routes: [
    route(forumEndpoints.getByIds, (ctx, { ids }) => findForums(ctx, ids)),
    route(forumEndpoints.listByCommunities, listForumsByCommunities),
    route(forumEndpoints.create, createForum),
    route(forumEndpoints.update, updateForum),
    route(forumEndpoints.delete, deleteForum),
    route(postEndpoints.getByIds, findOfKind('Post')),
    route(postEndpoints.list, listPosts),
    route(postEndpoints.create, createPost),
    route(postEndpoints.update, updatePost),
    route(postEndpoints.pin, pinPost),
    route(postEndpoints.lock, lockPost),
    route(postEndpoints.follow, followPost),
    route(postEndpoints.markRead, markPostRead),
    route(postEndpoints.vote, vote),
    route(postEndpoints.closePoll, closePoll),
    route(postEndpoints.acceptAnswer, acceptAnswer),
    route(forumFileEndpoints.getByIds, (ctx, { ids }) => findForumFiles(ctx, ids)),
    route(forumFileEndpoints.list, listForumFiles),
    route(forumFileEndpoints.remove, removeForumFile),
    route(insightsEndpoint, getInsights),
    route(commentEndpoints.getByIds, findOfKind('Comment')),
    route(commentEndpoints.listByPosts, listCommentsByPosts),
    route(commentEndpoints.create, createComment),
    route(commentEndpoints.update, updateComment),
    route(messageEndpoints.list, searchMessages),
    route(mentionableEndpoint, listMentionable),
    route(messageEndpoints.like, likeMessage),
    route(messageEndpoints.hide, hideMessage),
    route(messageEndpoints.report, reportMessage),
    route(messageEndpoints.delete, deleteMessage),
    route(reportEndpoints.getByIds, (ctx, { ids }) => findReports(ctx, ids)),
    route(reportEndpoints.list, listReports),
    route(reportEndpoints.resolve, resolveReport),
  ],
  onChange: startWithGeneralForum,
  personalData,
};
