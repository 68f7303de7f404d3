import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { allOf, among } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import type { contactEndpoints, ContactMessage } from '#domain/contact/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import { enforceManagesContent, managesContent } from '../site/editing.ts';

interface StoredMessage extends ContactMessage {
  /** Whoever was signed in, or has since left the address. Otherwise the address says whose it is. */
  senderId: string | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    contactMessages: StoredMessage;
  }
}

export async function findContactMessages(
  ctx: Context,
  ids: readonly string[],
): Promise<ContactMessage[]> {
  if (!managesContent(ctx)) return [];
  return ctx.db.selectFrom('contactMessages').selectAll().where(among('id', ids)).execute();
}

export function listContactMessages(
  ctx: Context,
  request: InputOf<typeof contactEndpoints.list>,
): Promise<Page<ContactMessage>> {
  enforceManagesContent(ctx);
  return paginate(
    ctx.db,
    {
      table: 'contact_messages',
      where: allOf(
        request.isHandled !== undefined && sql<boolean>`is_handled = ${request.isHandled}`,
      ),
      sorts: { CreationDate: byNewest('created_at') },
      load: (ids) => findContactMessages(ctx, ids),
    },
    request,
  );
}

export async function insertContactMessage({ db }: Context, message: StoredMessage): Promise<void> {
  await db.insertInto('contactMessages').values(message).execute();
}

/** Call it in the transaction that changes the address. One that was never confirmed gives no claim. */
export async function claimMessagesOfLastAddress({ db }: Context, userId: string): Promise<void> {
  await sql`
    update contact_messages set sender_id = users.id from users
    where users.id = ${userId} and contact_messages.email = previous_email and sender_id is null`.execute(
    db,
  );
}

export function setHandled(
  { db }: Context,
  id: string,
  isHandled: boolean,
): Promise<ContactMessage | undefined> {
  return db
    .updateTable('contactMessages')
    .set({ isHandled })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

export function deleteContactRow({ db }: Context, id: string): Promise<{ id: string } | undefined> {
  return db.deleteFrom('contactMessages').where('id', '=', id).returning('id').executeTakeFirst();
}

export function deleteContactMessagesUpTo({ db }: Context, cutoff: Instant): Promise<void> {
  return deleteInBatches(db, 'contactMessages', sql`created_at <= ${cutoff}`);
}
