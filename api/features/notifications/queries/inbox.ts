import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { allOf, among, equals } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import { insertRows } from '#api/platform/db/sets.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import type { Notification } from '#domain/notifications/contract.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { StoredNotification } from '../tables.ts';

type News = Pick<StoredNotification, 'type' | 'subjectId' | 'recipientId' | 'role'>;

export async function insertNotifications(
  { db, clock }: Context,
  news: readonly News[],
): Promise<(News & { id: string })[]> {
  const createdAt = clock.now();
  const rows = news.map((each) => ({ ...each, id: newId('Notification'), createdAt }));
  await insertRows(db, 'notifications', rows);
  return rows;
}

export function findNotification(
  { db }: Context,
  id: string,
): Promise<StoredNotification | undefined> {
  return db.selectFrom('notifications').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The actor's latest rows, newest first, whether or not they may still see the subjects. */
export function findOwnRows(
  { db, actor }: Context,
  ids?: readonly string[],
): Promise<StoredNotification[]> {
  return db
    .selectFrom('notifications')
    .selectAll()
    .where(allOf(equals('recipient_id', userIdOf(actor)), ids && among('id', ids)))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(LIMITS.inbox)
    .execute();
}

/** The changes after which a notification's subject may be out of, or back in, its reader's sight. */
// oxfmt-ignore
const SIGHT_CHANGES: ChangeType[] = [
  'activity.coOrganiserRemoved', 'activity.deleted', 'activity.handedOver', 'assertion.erased',
  'badge.deleted', 'community.deleted', 'contact.deleted', 'forum.deleted', 'invitation.revoked', 'membership.banned',
  'membership.declined', 'membership.left', 'membership.removed', 'membership.roleChanged',
  'message.deleted', 'message.hidden', 'message.shown', 'role.deleted', 'user.erased',
];

const SIGHT = sql`array(
  select (select max(occurred_at) from audit_entries where type = changed.type)
  from unnest(${SIGHT_CHANGES}::text[]) as changed (type))`;

interface StoredSignals {
  cursor: string;
  sight: string;
  changed: [userId: string, mark: string][];
}

/** The cursor is the oldest transaction still running, so that one which commits late is not missed. */
export async function findSignals({ db }: Context, after?: string): Promise<StoredSignals> {
  const { rows } = await sql<StoredSignals>`
    select pg_snapshot_xmin(pg_current_snapshot())::text as cursor, md5(${SIGHT}::text) as sight,
      to_json(array(
        select json_build_array(user_id, count(*) || ' ' || max(made_at)) from inbox_signals
        where transaction_id >= ${after ?? null}::text::xid8 group by user_id)) as changed`.execute(
    db,
  );
  return foundOne(rows);
}

/** By the database's clock, which made them. */
export async function deleteOldSignals({ db }: Context): Promise<void> {
  await sql`delete from inbox_signals where made_at < now() - interval '1 minute'`.execute(db);
}

/** Read from indexes alone, because most signals turn out to change nothing for their inbox. */
export async function findInboxStamp({ db, actor }: Context): Promise<string> {
  const own = sql`from notifications where ${equals('recipient_id', userIdOf(actor))}`;
  const { rows } = await sql<{ stamp: string }>`
    select md5(concat((select count(*) ${own} and read_at is null), '-',
      (select max(created_at) ${own}), ${SIGHT})) as stamp`.execute(db);
  return rows[0]?.stamp ?? '';
}

export function pageOfNotifications(
  { db }: Context,
  shown: Notification[],
  request: Paging & { sortField: 'CreationDate' },
): Promise<Page<Notification>> {
  return paginate(
    db,
    {
      table: 'notifications',
      where: among(
        'id',
        shown.map(({ id }) => id),
      ),
      sorts: { CreationDate: byNewest('created_at') },
      load: async () => shown,
    },
    request,
  );
}

export async function markNotifications(
  { db, actor, clock }: Context,
  { ids, isRead }: { ids?: string[]; isRead: boolean },
): Promise<void> {
  await db
    .updateTable('notifications')
    .set({ readAt: isRead ? clock.now() : null })
    .where(allOf(equals('recipient_id', userIdOf(actor)), ids && among('id', ids)))
    .where('readAt', isRead ? 'is' : 'is not', null)
    .execute();
}

export function deleteNotificationsUpTo({ db }: Context, cutoff: Instant): Promise<void> {
  return deleteInBatches(db, 'notifications', sql`created_at <= ${cutoff}`);
}
