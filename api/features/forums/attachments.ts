import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Attachment } from '#domain/files/contract.ts';
import { messagePolicy } from '#domain/forums/policy.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS, MEGABYTE } from '#domain/platform/limits.ts';
import { findOwnUploads } from '../files/queries.ts';
import { findForumFiles, findUsedBytesLocked, setAttachments } from './queries/files.ts';
import { getMessageLocked } from './queries/read.ts';
import { rewriteMessage } from './queries/write.ts';

const field = 'attachmentIds';

/** Gives a message these files. A new one must be the writer's own, and fit in the community's room. */
export async function attach(
  ctx: Context,
  message: { id: string; communityId: string; attachments?: readonly Attachment[] },
  fileIds: readonly string[] | undefined,
): Promise<void> {
  const { id, communityId, attachments = [] } = message;
  if (!fileIds || fileIds.length + attachments.length === 0) return;
  const added = fileIds.filter((each) => !attachments.some(({ fileId }) => fileId === each));
  if ((await findOwnUploads(ctx, added, 'Attachment')).length < added.length)
    throw new Refusal(problem('NOT_FOUND', field));

  await setAttachments(ctx, id, fileIds);
  if (added.length > 0 && (await findUsedBytesLocked(ctx, communityId)) > LIMITS.communityBytes)
    throw new Refusal(
      problem('COMMUNITY_STORAGE_FULL', field, { value: LIMITS.communityBytes / MEGABYTE }),
    );
}

export async function removeForumFile(ctx: Context, { id }: { id: string }): Promise<void> {
  const { messageId, fileId } = foundOne(await findForumFiles(ctx, [id]));
  const message = await getMessageLocked(ctx, messageId);
  messagePolicy.enforce(ctx.actor, 'removeFiles', message);
  const others = message.attachments.map((each) => each.fileId).filter((each) => each !== fileId);
  await setAttachments(ctx, messageId, others);
  // A new version, or an edit that is open would bring the file back.
  await rewriteMessage(ctx, messageId, {});
  await recordChange(ctx, { type: 'message.fileRemoved', entityId: messageId });
}
