import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { commentEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { forumPolicy, messagePolicy } from '#domain/forums/policy.ts';
import type { Comment, Post } from '#domain/forums/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { newId } from '#domain/platform/ids.ts';
import { after, MINUTE } from '#domain/platform/time.ts';
import { findMemberIds, withoutMuted } from '../communities/queries/memberships.ts';
import { attach } from './attachments.ts';
import { contentOf, tellMentioned } from './content.ts';
import { addPoll } from './polls.ts';
import { findFollowerIds } from './queries/audience.ts';
import { setAttachments } from './queries/files.ts';
import { findForums } from './queries/forums.ts';
import { deletePoll } from './queries/polls.ts';
import { getMessage, getMessageLocked, type MessageRecord } from './queries/read.ts';
import { insertMessage, markMessage, noteReading, rewriteMessage } from './queries/write.ts';

/** Each message notifies many people, so one account must not be able to flood them. */
const MESSAGES: RateLimit = { name: 'forum messages', max: 60, windowMs: 10 * MINUTE };

/** Nobody is told twice: a mention takes the place of the general news. */
async function announce(
  ctx: Context,
  message: MessageRecord,
  type: 'PostPublished' | 'CommentPosted',
  audience: string[],
): Promise<void> {
  const mentioned = await tellMentioned(ctx, message);
  const listeners = await withoutMuted(ctx, message.communityId, audience);
  const userIds = listeners.filter((id) => !mentioned.includes(id));
  await recordChange(ctx, {
    type: 'message.created',
    entityId: message.id,
    notify: { type, userIds },
  });
}

export async function createPost(
  ctx: Context,
  {
    forumId,
    title,
    description,
    attachmentIds,
    isQuestion,
    poll,
  }: InputOf<typeof postEndpoints.create>,
): Promise<Post> {
  const forum = foundOne(await findForums(ctx, [forumId]), 'forumId');
  forumPolicy.enforce(ctx.actor, 'post', forum);
  await spendAllowance(ctx, MESSAGES, signedInUser(ctx.actor).userId);

  const [id, createdAt] = [newId('Post'), ctx.clock.now()];
  await insertMessage(ctx, {
    ...(await contentOf(ctx, { field: 'description', title, body: description })),
    id,
    postId: id,
    forumId,
    isQuestion,
    authorId: signedInUser(ctx.actor).userId,
    createdAt,
    lastInteractionAt: createdAt,
  });
  await attach(ctx, { id, communityId: forum.communityId }, attachmentIds);
  if (poll) await addPoll(ctx, id, poll);
  await noteReading(ctx, id, { takesPart: true, readUntil: createdAt });
  const post = await getMessage(ctx, id);
  await announce(ctx, post, 'PostPublished', await findMemberIds(ctx, forum.communityId));
  return post;
}

export async function createComment(
  ctx: Context,
  { postId, text, attachmentIds }: InputOf<typeof commentEndpoints.create>,
): Promise<Comment> {
  const post = await getMessageLocked(ctx, postId);
  messagePolicy.enforce(ctx.actor, 'comment', post);
  await spendAllowance(ctx, MESSAGES, signedInUser(ctx.actor).userId);

  // No two messages of a thread share a moment, so a moment says exactly how far someone has read.
  const [id, now] = [newId('Comment'), ctx.clock.now()];
  const createdAt = now > post.lastInteractionAt ? now : after(post.lastInteractionAt, 1);
  await insertMessage(ctx, {
    ...(await contentOf(ctx, { field: 'text', body: text })),
    id,
    postId,
    forumId: post.forumId,
    authorId: signedInUser(ctx.actor).userId,
    createdAt,
    lastInteractionAt: createdAt,
  });
  await attach(ctx, { id, communityId: post.communityId }, attachmentIds);
  await markMessage(ctx, postId, { lastInteractionAt: createdAt });
  await noteReading(ctx, postId, { takesPart: true, readUntil: post.createdAt });
  const comment = await getMessage(ctx, id);
  await announce(ctx, comment, 'CommentPosted', await findFollowerIds(ctx, post));
  return comment;
}

async function edit(
  ctx: Context,
  {
    id,
    expectedVersion,
    attachmentIds,
    isQuestion,
  }: Versioned & { attachmentIds?: string[]; isQuestion?: boolean },
  written: (current: MessageRecord) => Parameters<typeof contentOf>[1],
): Promise<MessageRecord> {
  const current = await getMessageLocked(ctx, id);
  messagePolicy.enforce(ctx.actor, 'edit', current, expectedVersion);
  await rewriteMessage(ctx, id, {
    ...(await contentOf(ctx, written(current), current)),
    isQuestion,
    editedAt: ctx.clock.now(),
  });
  await attach(ctx, current, attachmentIds);
  await recordChange(ctx, { type: 'message.updated', entityId: id });
  const edited = await getMessage(ctx, id);
  await tellMentioned(ctx, edited, current.body);
  return edited;
}

export function updatePost(
  ctx: Context,
  input: InputOf<typeof postEndpoints.update>,
): Promise<Post> {
  return edit(ctx, input, ({ title, body }) => ({
    field: 'description',
    title: input.title ?? title,
    body: input.description ?? body,
  }));
}

export function updateComment(
  ctx: Context,
  input: InputOf<typeof commentEndpoints.update>,
): Promise<Comment> {
  return edit(ctx, input, () => ({ field: 'text', body: input.text }));
}

export async function deleteMessage(ctx: Context, { id }: { id: string }): Promise<void> {
  messagePolicy.enforce(ctx.actor, 'delete', await getMessageLocked(ctx, id));
  await rewriteMessage(ctx, id, {
    title: '',
    body: '',
    searchText: '',
    imageIds: [],
    deletedAt: ctx.clock.now(),
  });
  await setAttachments(ctx, id, []);
  await deletePoll(ctx, id);
  await recordChange(ctx, { type: 'message.deleted', entityId: id });
}
