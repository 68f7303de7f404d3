import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, equals, folded, hasWords } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import { type ForumFile, forumFileEndpoints } from '#domain/forums/files.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { newId } from '#domain/platform/ids.ts';
import type { Page } from '#domain/platform/paging.ts';
import { attachmentOf } from '../../files/addresses.ts';
import { type FileSummary, fileSummary } from '../../files/queries.ts';
import { MESSAGE_JOINS, messageAccess } from './access.ts';

const FILE_JOINS = sql`join files on files.id = forum_files.file_id
  join messages on messages.id = forum_files.message_id ${MESSAGE_JOINS}`;

/** For a query over `messages`, so that attachments cost no read of their own. */
export const ATTACHED = sql<FileSummary[]>`to_json(array(
  select ${fileSummary('forum_files.file_id')} from forum_files
  where forum_files.message_id = messages.id order by position))`;

export async function findForumFiles(
  ctx: Context,
  ids: readonly string[],
): Promise<(ForumFile & { fileId: string })[]> {
  const { rows } = await sql<
    FileSummary & { fileId: string; messageId: string; isRemovable: boolean }
  >`
    select forum_files.id, file_id, message_id, files.name, files.size,
      ${messageAccess.allows(ctx.actor, 'removeFiles')} as is_removable
    from forum_files ${FILE_JOINS}
    where ${among('forum_files.id', ids)} and ${messageAccess.visibleTo(ctx.actor)}`.execute(
    ctx.db,
  );
  return rows.map(({ id, fileId, messageId, isRemovable, ...file }) => ({
    ...attachmentOf(ctx, { ...file, id: fileId }),
    id,
    messageId,
    allowedActions: isRemovable ? ['remove'] : [],
  }));
}

export function listForumFiles(
  ctx: Context,
  request: InputOf<typeof forumFileEndpoints.list>,
): Promise<Page<ForumFile>> {
  const listing = {
    table: 'forum_files',
    joins: FILE_JOINS,
    where: allOf(
      messageAccess.visibleTo(ctx.actor),
      request.communityId && equals('forums.community_id', request.communityId),
      hasWords(folded('files.name'), request.search),
    ),
    sorts: { CreationDate: byNewest('files.created_at') },
    load: (ids: string[]) => findForumFiles(ctx, ids),
  };
  return paginate(ctx.db, listing, request);
}

/** What a community's files take, hidden ones included. */
export async function findUsedBytes({ db }: Context, communityId: string): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select coalesce(sum(files.size), 0)::float8 as bytes from forum_files ${FILE_JOINS}
    where communities.id = ${communityId} and forums.deleted_at is null and thread.deleted_at is null`.execute(
    db,
  );
  return rows[0]?.bytes ?? 0;
}

/** Makes other writers wait until the transaction ends, so that two cannot both take the last room. */
export async function findUsedBytesLocked(ctx: Context, communityId: string): Promise<number> {
  await lockByName(ctx.db, `files of ${communityId}`);
  return findUsedBytes(ctx, communityId);
}

/** A file that stays keeps its id in the community's list. */
export async function setAttachments(
  { db }: Context,
  messageId: string,
  fileIds: readonly string[],
): Promise<void> {
  await db
    .deleteFrom('forumFiles')
    .where('messageId', '=', messageId)
    .where(sql<boolean>`not ${among('file_id', fileIds)}`)
    .execute();
  if (fileIds.length === 0) return;
  await db
    .insertInto('forumFiles')
    .values(
      fileIds.map((fileId, position) => ({ id: newId('ForumFile'), messageId, fileId, position })),
    )
    .onConflict((conflict) =>
      conflict.columns(['messageId', 'fileId']).doUpdateSet({ position: sql`excluded.position` }),
    )
    .execute();
}

/** Takes some uploads off every message, and out of the copies that open reports keep. */
export async function detachEverywhere({ db }: Context, fileIds: readonly string[]): Promise<void> {
  await db.deleteFrom('forumFiles').where(among('file_id', fileIds)).execute();
  await sql`
    update reports set reported_file_ids = array(select unnest(reported_file_ids) except select unnest(${fileIds}::text[]))
    where reported_file_ids && ${fileIds}::text[]`.execute(db);
}
