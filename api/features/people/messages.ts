import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { type DirectMessage, directMessageEndpoints } from '#domain/people/messages.ts';
import { directMessagePolicy } from '#domain/people/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { DAY } from '#domain/platform/time.ts';
import { findReviewerIds } from '../roles/queries.ts';
import { findBlockerIds } from '../users/blocks/queries.ts';
import { findUsers } from '../users/queries.ts';
import {
  changeDirectMessage,
  deleteIfOfErased,
  findDirectMessages,
  getDirectMessageLocked,
  hasHeardFrom,
  insertDirectMessage,
} from './queries/messages.ts';

const { perDay, perRecipient } = LIMITS.directMessages;
const TO_ANYONE: RateLimit = { name: 'direct messages', max: perDay, windowMs: DAY };
const TO_ONE: RateLimit = {
  name: 'direct messages to one person',
  max: perRecipient,
  windowMs: DAY,
};

export async function sendDirectMessage(
  ctx: Context,
  input: InputOf<typeof directMessageEndpoints.send>,
): Promise<DirectMessage> {
  const [{ recipientId }, senderId] = [input, signedInUser(ctx.actor).userId];
  const isActive = await holdPerson(ctx.db, recipientId);
  const [recipient] = await findUsers(ctx, [recipientId]);
  const isReachable =
    recipient?.allowedActions.includes('writeTo') || (await hasHeardFrom(ctx, recipientId));
  if (!isActive || !isReachable) throw new Refusal(problem('NOT_FOUND', 'recipientId'));
  await spendAllowance(ctx, TO_ANYONE, senderId);
  await spendAllowance(ctx, TO_ONE, `${senderId} ${recipientId}`);

  const [id, sentAt] = [newId('DirectMessage'), ctx.clock.now()];
  const isBlocked = (await findBlockerIds(ctx, senderId, [recipientId])).length > 0;
  await insertDirectMessage(ctx, {
    ...input,
    id,
    senderId,
    sentAt,
    deliveredAt: isBlocked ? null : sentAt,
  });
  await recordChange(ctx, {
    type: 'directMessage.sent',
    entityId: id,
    notify: { type: 'DirectMessageReceived', userIds: isBlocked ? [] : [recipientId] },
  });
  return foundOne(await findDirectMessages(ctx, [id]));
}

export async function reportDirectMessage(
  ctx: Context,
  { id, reason }: InputOf<typeof directMessageEndpoints.report>,
): Promise<DirectMessage> {
  const message = await getDirectMessageLocked(ctx, id);
  directMessagePolicy.enforce(ctx.actor, 'report', message);
  await changeDirectMessage(ctx, id, { reportReason: reason, reportedAt: ctx.clock.now() });
  const userIds = await findReviewerIds(ctx, directMessagePolicy.rules.grants.judge, {
    providerId: message.sender.institutionId,
    involvedUserIds: [message.senderId],
  });
  await recordChange(ctx, {
    type: 'directMessage.reported',
    entityId: id,
    notify: { type: 'DirectMessageReported', userIds },
  });
  return foundOne(await findDirectMessages(ctx, [id]));
}

export async function closeMessageReport(
  ctx: Context,
  { id }: { id: string },
): Promise<DirectMessage> {
  directMessagePolicy.enforce(ctx.actor, 'judge', await getDirectMessageLocked(ctx, id));
  await changeDirectMessage(ctx, id, { reportClosedAt: ctx.clock.now() });
  await recordChange(ctx, { type: 'directMessage.closed', entityId: id });
  const closed = foundOne(await findDirectMessages(ctx, [id]));
  await deleteIfOfErased(ctx, id);
  return closed;
}
