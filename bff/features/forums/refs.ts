import { builder } from '#bff/platform/schema/builder.ts';
import { defineEntity, type Entity } from '#bff/platform/schema/entity.ts';
import {
  commentEndpoints,
  forumEndpoints,
  postEndpoints,
  reportEndpoints,
} from '#domain/forums/contract.ts';
import { forumFileEndpoints } from '#domain/forums/files.ts';
import type { Message as MessageValue } from '#domain/forums/schemas.ts';
import { kindOfId } from '#domain/platform/ids.ts';

export const messageInterface = builder.interfaceRef<MessageValue>('Message');
const interfaces = [messageInterface];

export const Forum = defineEntity('Forum', forumEndpoints.getByIds);
export const Post = defineEntity('Post', postEndpoints.getByIds, {
  interfaces,
  shownIds: ['firstUnreadCommentId', 'acceptedAnswerId'],
});
export const Comment = defineEntity('Comment', commentEndpoints.getByIds, { interfaces });
export const ForumFile = defineEntity('ForumFile', forumFileEndpoints.getByIds);
export const Report = defineEntity('Report', reportEndpoints.getByIds);

/** Either kind, in the shape that relations, lists and payloads take. They only pass `ref` on. */
export const Message: Entity<MessageValue> = {
  kind: 'Message',
  ref: messageInterface as unknown as Entity<MessageValue>['ref'],
  load: (ctx, id) => (kindOfId(id ?? '') === 'Post' ? Post : Comment).load(ctx, id),
  remember: (ctx, message) =>
    'title' in message ? Post.remember(ctx, message) : Comment.remember(ctx, message),
};
