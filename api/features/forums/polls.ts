import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { postEndpoints } from '#domain/forums/contract.ts';
import { messagePolicy } from '#domain/forums/policy.ts';
import { ballotProblems } from '#domain/forums/polls.ts';
import type { Post } from '#domain/forums/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import { endPoll, insertPoll, setVote } from './queries/polls.ts';
import { getMessage, getMessageLocked } from './queries/read.ts';

export async function addPoll(
  ctx: Context,
  postId: string,
  poll: NonNullable<InputOf<typeof postEndpoints.create>['poll']>,
): Promise<void> {
  const { choices, allowsSeveral = false, isAnonymous = false, closesAt = null } = poll;
  if (closesAt && Date.parse(closesAt) <= Date.parse(ctx.clock.now()))
    throw new Refusal(problem('DATE_PASSED', 'poll.closesAt'));
  await insertPoll(ctx, { postId, choices, allowsSeveral, isAnonymous, closesAt });
}

/** It leaves no audit entry, whose time would tell who moved an anonymous count. */
export async function vote(
  ctx: Context,
  { id, choices }: InputOf<typeof postEndpoints.vote>,
): Promise<Post> {
  await ctx.takeTurn(id);
  const post = await getMessageLocked(ctx, id);
  messagePolicy.enforce(ctx.actor, 'vote', post);
  const chosen = [...new Set(choices)];
  refuseIfAny(ballotProblems(found(post.poll), chosen));
  await setVote(ctx, id, chosen);
  return getMessage(ctx, id);
}

export async function closePoll(ctx: Context, { id }: { id: string }): Promise<Post> {
  messagePolicy.enforce(ctx.actor, 'closePoll', await getMessageLocked(ctx, id));
  await endPoll(ctx, id);
  await recordChange(ctx, { type: 'message.pollClosed', entityId: id });
  return getMessage(ctx, id);
}
