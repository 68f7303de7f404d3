import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { messageEndpoints, postEndpoints, reportEndpoints } from '#domain/forums/contract.ts';
import { messagePolicy, reportPolicy } from '#domain/forums/policy.ts';
import type { Message, Post, Report } from '#domain/forums/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { banPerson } from '../communities/membership.ts';
import { findModeratorIds } from '../communities/queries/memberships.ts';
import { lockCommunity } from '../communities/queries/write.ts';
import {
  asMessage,
  findMessages,
  getMessage,
  getMessageLocked,
  lockThreadOf,
  type MessageRecord,
} from './queries/read.ts';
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
  messagePolicy.enforce(ctx.actor, mark === 'isHidden' ? 'hide' : 'moderate', message);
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

async function upholdReportsOn(ctx: Context, messageId: string): Promise<void> {
  for (const entityId of await closeReports(ctx, { messageId }, 'Upheld'))
    await recordChange(ctx, { type: 'report.upheld', entityId });
}

export async function hideMessage(
  ctx: Context,
  { id, isHidden }: InputOf<typeof messageEndpoints.hide>,
): Promise<Message> {
  const message = await setMark(ctx, id, 'isHidden', isHidden);
  if (isHidden) await upholdReportsOn(ctx, id);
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
    reportedTitle: message.title,
    reportedText: message.text,
    reportedImageIds: message.imageIds,
    reportedFileIds: message.attachments.map(({ fileId }) => fileId),
    reporterId: signedInUser(ctx.actor).userId,
    createdAt: ctx.clock.now(),
  };
  if (!(await insertReport(ctx, report))) throw new Refusal('ALREADY_REPORTED');
  const userIds = await findModeratorIds(ctx, message.communityId, message.authorId);
  await recordChange(ctx, {
    type: 'report.created',
    entityId: report.id,
    notify: { type: 'MessageReported', userIds },
  });
}

export async function resolveReport(
  ctx: Context,
  { id, expectedVersion, isUpheld, bansAuthor }: InputOf<typeof reportEndpoints.resolve>,
): Promise<Report> {
  const { messageId, communityId, authorId } = foundOne(await findReports(ctx, [id]));
  if (bansAuthor) {
    await holdPerson(ctx.db, authorId);
    await lockCommunity(ctx, communityId);
  }
  await lockThreadOf(ctx, messageId);
  const report = foundOne(await findReports(ctx, [id]));
  reportPolicy.enforce(ctx.actor, bansAuthor ? 'ban' : 'resolve', report, expectedVersion);

  if (bansAuthor) await banPerson(ctx, { communityId, userId: authorId });
  if (isUpheld) {
    const [undeleted] = await findMessages(ctx, [messageId]);
    if (undeleted) await setMark(ctx, messageId, 'isHidden', true);
    await upholdReportsOn(ctx, messageId);
  } else {
    await closeReports(ctx, { id }, 'Dismissed');
    await recordChange(ctx, { type: 'report.dismissed', entityId: id });
  }
  return foundOne(await findReports(ctx, [id]));
}
