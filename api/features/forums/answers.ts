import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { postEndpoints } from '#domain/forums/contract.ts';
import { messagePolicy } from '#domain/forums/policy.ts';
import type { Post } from '#domain/forums/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { findMessages, getMessage, getMessageLocked } from './queries/read.ts';
import { markMessage } from './queries/write.ts';

export async function acceptAnswer(
  ctx: Context,
  { id, commentId = null }: InputOf<typeof postEndpoints.acceptAnswer>,
): Promise<Post> {
  const post = await getMessageLocked(ctx, id);
  messagePolicy.enforce(ctx.actor, 'acceptAnswer', post);
  const answer = commentId ? foundOne(await findMessages(ctx, [commentId]), 'commentId') : null;
  if (answer && answer.postId !== id) throw new Refusal(problem('NOT_FOUND', 'commentId'));
  if (answer?.isHidden) throw new Refusal('WRONG_STATE');
  if (commentId === post.acceptedAnswerId) return post;

  await markMessage(ctx, id, { acceptedAnswerId: commentId });
  await recordChange(
    ctx,
    answer
      ? {
          type: 'message.answerAccepted',
          entityId: answer.id,
          notify: { type: 'AnswerAccepted', userIds: [answer.authorId] },
        }
      : { type: 'message.answerCleared', entityId: id },
  );
  return getMessage(ctx, id);
}
