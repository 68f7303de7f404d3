import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { audienceOf } from '#domain/newsletters/audience.ts';
import { newsletterEndpoints } from '#domain/newsletters/contract.ts';
import type { draftEndpoints, NewsletterDraft } from '#domain/newsletters/drafts.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { enforceManagesContent, nextVersion } from '../../site/editing.ts';
import { sendNewsletter } from '../sending.ts';
import { deleteDraftRow, lockDraft, lockDraftCount, upsertDraft } from './queries.ts';

export async function saveDraft(
  ctx: Context,
  input: InputOf<typeof draftEndpoints.save>,
): Promise<NewsletterDraft | null> {
  enforceManagesContent(ctx);
  const { id = newId('NewsletterDraft'), subject, body, sendTo } = input;
  // The lock also keeps two editors from sending one draft twice.
  const version = nextVersion(input, await lockDraft(ctx, id));
  const audience = audienceOf(input);
  if (sendTo) {
    const issue = { subject, body, ...audience, isTest: sendTo === 'Writer' };
    await sendNewsletter(ctx, parseInput(newsletterEndpoints.send.input, issue));
  }
  if (sendTo === 'Audience') {
    await deleteDraftRow(ctx, id);
    return null;
  }
  if (!input.id && (await lockDraftCount(ctx)) >= LIMITS.newsletterDrafts)
    throw new Refusal(problem('TOO_MANY_DRAFTS', null, { value: LIMITS.newsletterDrafts }));
  const draft = { id, version, subject, body, audience, savedAt: ctx.clock.now() };
  await upsertDraft(ctx, draft);
  await recordChange(ctx, { type: 'newsletter.saved', entityId: id });
  return draft;
}

export async function deleteDraft(ctx: Context, { id }: { id: string }): Promise<void> {
  enforceManagesContent(ctx);
  found(await deleteDraftRow(ctx, id));
  await recordChange(ctx, { type: 'newsletter.deleted', entityId: id });
}
