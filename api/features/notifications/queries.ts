import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { newId } from '#domain/platform/ids.ts';
import type { StoredNotification } from './tables.ts';

/** One statement with two array parameters, however many recipients there are. */
export async function insertNotifications(
  { db, clock }: Context,
  { type, subjectId }: Pick<StoredNotification, 'type' | 'subjectId'>,
  recipientIds: readonly string[],
): Promise<string[]> {
  const ids = recipientIds.map(() => newId('Notification'));
  await sql`
    insert into notifications (id, recipient_id, type, subject_id, created_at)
    select unnest(${ids}::text[]), unnest(${recipientIds}::text[]), ${type}, ${subjectId}, ${clock.now()}`.execute(
    db,
  );
  return ids;
}

export function findNotification(
  { db }: Context,
  id: string,
): Promise<StoredNotification | undefined> {
  return db.selectFrom('notifications').selectAll().where('id', '=', id).executeTakeFirst();
}
