import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { messageEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { messagePolicy } from '#domain/forums/policy.ts';
import type { Message, Post } from '#domain/forums/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { asMessage, getMessage, getMessageLocked } from './queries/read.ts';
import { noteReading, setLike } from './queries/write.ts';

export async function likeMessage(
  ctx: Context,
  { id, isLiked }: InputOf<typeof messageEndpoints.like>,
): Promise<Message> {
  const message = await getMessageLocked(ctx, id);
  messagePolicy.enforce(ctx.actor, 'like', message);
  if (message.viewerLikes !== isLiked) {
    await setLike(ctx, id, isLiked);
    await recordChange(ctx, { type: isLiked ? 'message.liked' : 'message.unliked', entityId: id });
  }
  return asMessage(await getMessage(ctx, id));
}

export async function followPost(
  ctx: Context,
  { id, isFollowing }: InputOf<typeof postEndpoints.follow>,
): Promise<Post> {
  messagePolicy.enforce(ctx.actor, 'follow', await getMessage(ctx, id));
  await noteReading(ctx, id, { isFollowing });
  return getMessage(ctx, id);
}

export async function markPostRead(
  ctx: Context,
  { id, commentId }: InputOf<typeof postEndpoints.markRead>,
): Promise<Post> {
  const last = await getMessage(ctx, commentId ?? id);
  if (last.postId !== id) throw new Refusal(problem('NOT_FOUND', 'commentId'));
  messagePolicy.enforce(ctx.actor, 'follow', last);
  await noteReading(ctx, id, { readUntil: last.createdAt });
  return getMessage(ctx, id);
}
