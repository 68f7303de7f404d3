import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Attachment } from '#domain/files/contract.ts';
import type { ApplicationDraft, formEndpoints } from '#domain/forms/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found } from '#domain/platform/errors.ts';
import { getActivity } from '../activities/queries/read.ts';
import { attachmentOf } from '../files/addresses.ts';
import { findOwnUploads } from '../files/queries.ts';
import { findDraft, upsertDraft } from './queries/drafts.ts';

export async function getDraft(
  ctx: Context,
  { activityId }: { activityId: string },
): Promise<ApplicationDraft | null> {
  const draft = await findDraft(ctx, { activityId, applicantId: signedInUser(ctx.actor).userId });
  if (!draft) return null;
  const { reason = null, notes = null, fileId, answers = [] } = draft.content;
  // A draft is not checked when it is saved, so it may name a file of somebody else's.
  const files = [
    ...(await findOwnUploads(ctx, fileId ? [fileId] : [], 'ApplicationArchive')),
    ...(await findOwnUploads(
      ctx,
      answers.flatMap((answer) => answer.fileId ?? []),
      'AnswerFile',
    )),
  ];
  function attached(id?: string | null): Attachment | null {
    const file = files.find((each) => each.id === id);
    return file ? attachmentOf(ctx, file) : null;
  }
  return {
    reason,
    notes,
    file: attached(fileId),
    answers: answers.map((answer) => ({
      key: answer.key,
      values: answer.values ?? [],
      file: attached(answer.fileId),
    })),
    savedAt: draft.savedAt,
  };
}

export async function saveDraft(
  ctx: Context,
  { activityId, ...content }: InputOf<typeof formEndpoints.saveDraft>,
): Promise<ApplicationDraft> {
  activityPolicy.enforce(ctx.actor, 'apply', await getActivity(ctx, activityId));
  await upsertDraft(ctx, { activityId, applicantId: signedInUser(ctx.actor).userId }, content);
  return found(await getDraft(ctx, { activityId }));
}
