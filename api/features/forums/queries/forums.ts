import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, folded, hasWords, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { byOldest, paginateByParent } from '#api/platform/db/paginate.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { forumEndpoints } from '#domain/forums/contract.ts';
import { forumPolicy } from '#domain/forums/policy.ts';
import type { Forum } from '#domain/forums/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { ForumTable } from '../tables.ts';
import { forumAccess, isCounted } from './access.ts';

export type ForumRecord = Forum & { traits: TraitOf<typeof forumPolicy>[] };

const readForums = batchRead(({ db, actor }, ids) => {
  const postCount = sql<number>`(select count(*) from messages as post
    where post.forum_id = forums.id and post.id = post.post_id and ${isCounted(actor, 'post')})`;
  return db
    .selectFrom('forums')
    .innerJoin('communities', 'communities.id', 'forums.communityId')
    .selectAll('forums')
    .select([postCount.as('postCount'), forumAccess.traits(actor).as('traits')])
    .where(among('forums.id', ids))
    .where(forumAccess.visibleTo(actor));
});

export async function findForums(ctx: Context, ids: readonly string[]): Promise<ForumRecord[]> {
  const rows = await readForums(ctx, ids);
  return rows.map((row) => ({
    ...row,
    allowedActions: forumPolicy.allowedActions(ctx.actor, row),
  }));
}

export function listForumsByCommunities(
  ctx: Context,
  request: InputOf<typeof forumEndpoints.listByCommunities>,
): Promise<Page<Forum>[]> {
  const listing = {
    table: 'forums',
    joins: sql`join communities on communities.id = forums.community_id`,
    parentColumn: 'forums.community_id',
    where: allOf(
      forumAccess.visibleTo(ctx.actor),
      hasWords(folded('forums.name'), request.namePattern),
    ),
    sorts: { CreationDate: byOldest('forums.created_at') },
    load: (ids: string[]) => findForums(ctx, ids),
  };
  return paginateByParent(ctx.db, listing, request);
}

export async function countForums({ db }: Context, communityId: string): Promise<number> {
  const rows = await db
    .selectFrom('forums')
    .select('id')
    .where('communityId', '=', communityId)
    .where('deletedAt', 'is', null)
    .execute();
  return rows.length;
}

export async function lockForum({ db }: Context, id: string): Promise<void> {
  await db.selectFrom('forums').select('id').where('id', '=', id).forNoKeyUpdate().execute();
}

export async function insertForum({ db }: Context, forum: Insertable<ForumTable>): Promise<void> {
  await db.insertInto('forums').values(forum).execute();
}

export async function changeForum(
  { db }: Context,
  id: string,
  changes: Updateable<ForumTable>,
): Promise<void> {
  await db
    .updateTable('forums')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}
