import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { messageEndpoints, postEndpoints, reportEndpoints } from '#domain/forums/contract.ts';
import { messagePolicy, reportPolicy } from '#domain/forums/policy.ts';
import type { Message, Post, Report } from '#domain/forums/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { findModeratorIds } from '../communities/queries/memberships.ts';
import { asMessage, getMessage, getMessageLocked, type MessageRecord } from './queries/read.ts';
import { closeReports, findReports, insertReport } from './queries/reports.ts';
import { markMessage } from './queries/write.ts';

const CHANGES = {
  isPinned: ['message.unpinned', 'message.pinned'],
  isLocked: ['message.unlocked', 'message.locked'],
  isHidden: ['message.shown', 'message.hidden'],
} as const;

async function setMark(
  ctx: Context,
  id: string,
  mark: keyof typeof CHANGES,
  isSet: boolean,
): Promise<MessageRecord> {
  const message = await getMessageLocked(ctx, id);
  messagePolicy.enforce(ctx.actor, 'moderate', message);
  if (message[mark] === isSet) return message;

  await markMessage(ctx, id, { [mark]: isSet });
  const type = CHANGES[mark][isSet ? 1 : 0];
  const notify =
    type === 'message.hidden'
      ? ({ type: 'MessageHidden', userIds: [message.authorId] } as const)
      : undefined;
  await recordChange(ctx, { type, entityId: id, notify });
  return getMessage(ctx, id);
}

export function pinPost(
  ctx: Context,
  { id, isPinned }: InputOf<typeof postEndpoints.pin>,
): Promise<Post> {
  return setMark(ctx, id, 'isPinned', isPinned);
}

export function lockPost(
  ctx: Context,
  { id, isLocked }: InputOf<typeof postEndpoints.lock>,
): Promise<Post> {
  return setMark(ctx, id, 'isLocked', isLocked);
}

export async function hideMessage(
  ctx: Context,
  { id, isHidden }: InputOf<typeof messageEndpoints.hide>,
): Promise<Message> {
  const message = await setMark(ctx, id, 'isHidden', isHidden);
  for (const entityId of isHidden ? await closeReports(ctx, { messageId: id }, 'Upheld') : []) {
    await recordChange(ctx, { type: 'report.upheld', entityId });
  }
  return asMessage(message);
}

export async function reportMessage(
  ctx: Context,
  { id: messageId, reason }: InputOf<typeof messageEndpoints.report>,
): Promise<void> {
  const message = await getMessageLocked(ctx, messageId);
  messagePolicy.enforce(ctx.actor, 'report', message);

  const report = {
    id: newId('Report'),
    messageId,
    reason,
    reporterId: signedInUser(ctx.actor).userId,
    createdAt: ctx.clock.now(),
  };
  if (!(await insertReport(ctx, report))) throw new Refusal('ALREADY_REPORTED');
  const userIds = await findModeratorIds(ctx, message.communityId);
  await recordChange(ctx, {
    type: 'report.created',
    entityId: report.id,
    notify: { type: 'MessageReported', userIds },
  });
}

export async function resolveReport(
  ctx: Context,
  { id, expectedVersion, isUpheld }: InputOf<typeof reportEndpoints.resolve>,
): Promise<Report> {
  const { messageId } = foundOne(await findReports(ctx, [id]));
  await getMessageLocked(ctx, messageId);
  reportPolicy.enforce(
    ctx.actor,
    'resolve',
    foundOne(await findReports(ctx, [id])),
    expectedVersion,
  );

  if (isUpheld) await hideMessage(ctx, { id: messageId, isHidden: true });
  else {
    await closeReports(ctx, { id }, 'Dismissed');
    await recordChange(ctx, { type: 'report.dismissed', entityId: id });
  }
  return foundOne(await findReports(ctx, [id]));
}
