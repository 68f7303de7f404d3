import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, equals, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { MembershipSituation } from '#domain/communities/lifecycle.ts';
import type { reportEndpoints } from '#domain/forums/contract.ts';
import { reportPolicy } from '#domain/forums/policy.ts';
import type { Report } from '#domain/forums/schemas.ts';
import type { ReportStatus } from '#domain/forums/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { isAdministrator, isLastOwner } from '../../communities/queries/access.ts';
import { attachmentOf, privateImageOf } from '../../files/addresses.ts';
import { type FileSummary, fileSummary } from '../../files/queries.ts';
import type { ReportTable } from '../tables.ts';
import { MESSAGE_JOINS, reportAccess } from './access.ts';

export interface ReportRecord extends Report {
  traits: TraitOf<typeof reportPolicy>[];
  threadTitle: string;
  author: MembershipSituation | null;
}

export async function findReports(ctx: Context, ids: readonly string[]): Promise<ReportRecord[]> {
  const { db, actor } = ctx;
  const rows = await db
    .selectFrom('reports')
    .innerJoin('messages', 'messages.id', 'reports.messageId')
    .innerJoin('messages as thread', 'thread.id', 'messages.postId')
    .innerJoin('forums', 'forums.id', 'messages.forumId')
    .innerJoin('communities', 'communities.id', 'forums.communityId')
    .innerJoin('users as author', 'author.id', 'messages.authorId')
    .leftJoin('memberships as standing', (join) =>
      join
        .onRef('standing.communityId', '=', 'communities.id')
        .onRef('standing.userId', '=', 'author.id'),
    )
    .selectAll('reports')
    .select(['forums.communityId', 'messages.authorId', 'messages.editedAt', 'author.erasedAt'])
    .select(['thread.title as threadTitle', 'standing.status as joinStatus'])
    .select([
      sql<
        FileSummary[]
      >`to_json(array(select ${fileSummary('kept.id')} from unnest(reported_file_ids) as kept (id)))`.as(
        'reportedFiles',
      ),
      isLastOwner('standing').as('isLastOwner'),
      isAdministrator('messages.author_id').as('isAdministrator'),
      reportAccess.traits(actor).as('traits'),
    ])
    .where(among('reports.id', ids))
    .where(reportAccess.visibleTo(actor))
    .execute();

  return rows.map(({ joinStatus, erasedAt, editedAt, ...row }) => {
    const author = { ...row, status: joinStatus ?? 'Left', requiresJoinValidation: false };
    const report = { ...row, author: erasedAt ? null : author };
    return {
      ...report,
      isEditedSince: editedAt !== null && editedAt > row.createdAt,
      reportedAttachments: row.reportedFiles.map((file) => attachmentOf(ctx, file)),
      reportedImages: row.reportedImageIds.map((id) => privateImageOf(ctx, id)),
      allowedActions: reportPolicy.allowedActions(actor, report),
    };
  });
}

export function listReports(
  ctx: Context,
  request: InputOf<typeof reportEndpoints.list>,
): Promise<Page<Report>> {
  const listing = {
    table: 'reports',
    joins: sql`join messages on messages.id = reports.message_id ${MESSAGE_JOINS}`,
    where: allOf(
      reportAccess.visibleTo(ctx.actor),
      request.communityId && equals('communities.id', request.communityId),
      request.status && equals('reports.status', request.status),
    ),
    sorts: { CreationDate: byNewest('reports.created_at') },
    load: (ids: string[]) => findReports(ctx, ids),
  };
  return paginate(ctx.db, listing, request);
}

/** False when the same person's report on the same message is still open. */
export async function insertReport(
  { db }: Context,
  report: Insertable<ReportTable>,
): Promise<boolean> {
  const rows = await db
    .insertInto('reports')
    .values(report)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  return rows.length > 0;
}

/** Drops their copies of the text, and gives the ids of the reports that were open. */
export async function closeReports(
  { db }: Context,
  which: { id: string } | { messageId: string },
  status: ReportStatus,
): Promise<string[]> {
  const rows = await db
    .updateTable('reports')
    .set({
      status,
      version: NEXT_VERSION,
      reportedTitle: null,
      reportedText: null,
      reportedImageIds: [],
      reportedFileIds: [],
    })
    .where((where) => where.and({ ...which, status: 'Open' }))
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}

/** The open reports whose copy mentions a person or shows one of some pictures. */
export function lockReportsShowing(
  { db }: Context,
  { userId, fileIds }: { userId: string; fileIds: readonly string[] },
): Promise<{ id: string; reportedText: string | null; reportedImageIds: string[] }[]> {
  return db
    .selectFrom('reports')
    .select(['id', 'reportedText', 'reportedImageIds'])
    .where(
      sql<boolean>`strpos(reported_text, ${userId}) > 0 or reported_image_ids && ${fileIds}::text[]`,
    )
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

export async function rewriteReport(
  { db }: Context,
  id: string,
  copy: { reportedText: string; reportedImageIds: string[] },
): Promise<void> {
  await db.updateTable('reports').set(copy).where('id', '=', id).execute();
}
