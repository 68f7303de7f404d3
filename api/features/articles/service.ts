import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Article, articleEndpoints } from '#domain/articles/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, foundOne, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { attachmentProblems } from '../files/queries.ts';
import { enforceManagesContent, nextVersion } from '../site/editing.ts';
import { deleteArticleRow, findArticles, lockArticle, upsertArticle } from './queries.ts';

export async function saveArticle(
  ctx: Context,
  input: InputOf<typeof articleEndpoints.save>,
): Promise<Article> {
  enforceManagesContent(ctx);
  const { id = newId('Article'), title, summary, body, isPublished } = input;
  const current = await lockArticle(ctx, id);
  const version = nextVersion(input, current);
  const { imageId = current?.imageId ?? null } = input;
  const [problem] = await attachmentProblems(ctx, {
    field: 'imageId',
    fileId: imageId,
    currentId: current?.imageId,
    purpose: 'Image',
  });
  if (problem) throw new Refusal(problem);

  const now = ctx.clock.now();
  await upsertArticle(ctx, {
    id,
    version,
    title,
    summary,
    body,
    imageId,
    createdAt: current?.createdAt ?? now,
    publishedAt: isPublished ? (current?.publishedAt ?? now) : null,
  });
  await recordChange(ctx, { type: 'article.saved', entityId: id });
  return foundOne(await findArticles(ctx, [id]));
}

export async function deleteArticle(ctx: Context, { id }: { id: string }): Promise<void> {
  enforceManagesContent(ctx);
  found(await deleteArticleRow(ctx, id));
  await recordChange(ctx, { type: 'article.deleted', entityId: id });
}
