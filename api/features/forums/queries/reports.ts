import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, equals, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import type { reportEndpoints } from '#domain/forums/contract.ts';
import { reportPolicy } from '#domain/forums/policy.ts';
import type { Report } from '#domain/forums/schemas.ts';
import type { ReportStatus } from '#domain/forums/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { ReportTable } from '../tables.ts';
import { MESSAGE_JOINS, reportAccess } from './access.ts';

export type ReportRecord = Report & { traits: 'moderator'[]; threadTitle: string };

export async function findReports(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<ReportRecord[]> {
  const rows = await db
    .selectFrom('reports')
    .innerJoin('messages', 'messages.id', 'reports.messageId')
    .innerJoin('messages as thread', 'thread.id', 'messages.postId')
    .innerJoin('forums', 'forums.id', 'messages.forumId')
    .innerJoin('communities', 'communities.id', 'forums.communityId')
    .selectAll('reports')
    .select(['thread.title as threadTitle', reportAccess.traits(actor).as('traits')])
    .where(among('reports.id', ids))
    .where(reportAccess.visibleTo(actor))
    .execute();
  return rows.map((row) => ({ ...row, allowedActions: reportPolicy.allowedActions(actor, row) }));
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

/** Gives the ids of the reports that were open. */
export async function closeReports(
  { db }: Context,
  which: { id: string } | { messageId: string },
  status: ReportStatus,
): Promise<string[]> {
  const rows = await db
    .updateTable('reports')
    .set({ status, version: NEXT_VERSION })
    .where((where) => where.and({ ...which, status: 'Open' }))
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}
