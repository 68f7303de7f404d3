import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { ALWAYS, among, type Condition } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import type { Article, articleEndpoints } from '#domain/articles/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import { imageOf } from '../files/addresses.ts';
import { managesContent } from '../site/editing.ts';

type StoredArticle = Omit<Article, 'image'> & { imageId: string | null; createdAt: Instant };

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    articles: StoredArticle;
  }
}

const IS_PUBLISHED = sql<boolean>`published_at is not null`;
const visibleIn = (ctx: Context): Condition => (managesContent(ctx) ? ALWAYS : IS_PUBLISHED);

export async function findArticles(ctx: Context, ids: readonly string[]): Promise<Article[]> {
  const rows = await ctx.db
    .selectFrom('articles')
    .selectAll()
    .where(among('id', ids))
    .where(visibleIn(ctx))
    .execute();
  return rows.map((row) => ({ ...row, image: imageOf(ctx, row.imageId) }));
}

export function listArticles(
  ctx: Context,
  request: InputOf<typeof articleEndpoints.list>,
): Promise<Page<Article>> {
  return paginate(
    ctx.db,
    {
      table: 'articles',
      where: request.withDrafts ? visibleIn(ctx) : IS_PUBLISHED,
      sorts: { PublishDate: byNewest(sql`coalesce(published_at, created_at)`) },
      load: (ids) => findArticles(ctx, ids),
    },
    request,
  );
}

export function lockArticle({ db }: Context, id: string): Promise<StoredArticle | undefined> {
  return db.selectFrom('articles').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
}

export async function upsertArticle({ db }: Context, article: StoredArticle): Promise<void> {
  await db
    .insertInto('articles')
    .values(article)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(article))
    .execute();
}

export function deleteArticleRow({ db }: Context, id: string): Promise<{ id: string } | undefined> {
  return db.deleteFrom('articles').where('id', '=', id).returning('id').executeTakeFirst();
}
