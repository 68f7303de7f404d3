import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { draftEndpoints, NewsletterDraft } from '#domain/newsletters/drafts.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { enforceManagesContent, managesContent } from '../../site/editing.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    newsletterDrafts: NewsletterDraft;
  }
}

export async function findDrafts(ctx: Context, ids: readonly string[]): Promise<NewsletterDraft[]> {
  if (!managesContent(ctx)) return [];
  return ctx.db.selectFrom('newsletterDrafts').selectAll().where(among('id', ids)).execute();
}

export function listDrafts(
  ctx: Context,
  request: InputOf<typeof draftEndpoints.list>,
): Promise<Page<NewsletterDraft>> {
  enforceManagesContent(ctx);
  return paginate(
    ctx.db,
    {
      table: 'newsletter_drafts',
      where: allOf(!!request.savedSince && sql<boolean>`saved_at >= ${request.savedSince}`),
      sorts: { SaveDate: byNewest('saved_at') },
      load: (ids) => findDrafts(ctx, ids),
    },
    request,
  );
}

export function lockDraft({ db }: Context, id: string): Promise<{ version: number } | undefined> {
  return db
    .selectFrom('newsletterDrafts')
    .select('version')
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
}

/** The count cannot grow until the transaction ends. */
export async function lockDraftCount({ db }: Context): Promise<number> {
  await lockByName(db, 'newsletter drafts');
  const { count } = await db
    .selectFrom('newsletterDrafts')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function upsertDraft({ db }: Context, draft: NewsletterDraft): Promise<void> {
  await db
    .insertInto('newsletterDrafts')
    .values(draft)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(draft))
    .execute();
}

export function deleteDraftRow({ db }: Context, id: string): Promise<{ id: string } | undefined> {
  return db.deleteFrom('newsletterDrafts').where('id', '=', id).returning('id').executeTakeFirst();
}
