import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { allOf, among, equals } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { institutionIdOf, userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import { type DirectMessage, directMessageEndpoints } from '#domain/people/messages.ts';
import { directMessagePolicy } from '#domain/people/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { DirectMessageTable } from '../tables.ts';

/** For a query that joins each message's `sender`. */
const access = policySql(directMessagePolicy, (actor) => ({
  sender: equals('direct_messages.sender_id', userIdOf(actor)),
  recipient: allOf(
    equals('direct_messages.recipient_id', userIdOf(actor)),
    sql<boolean>`direct_messages.delivered_at is not null`,
  ),
  reported: sql<boolean>`direct_messages.reported_at is not null`,
  local: equals('sender.institution_id', institutionIdOf(actor)),
  uninvolved: sql<boolean>`not ${equals('direct_messages.sender_id', userIdOf(actor))}`,
}));

export interface DirectMessageRecord extends DirectMessage, DirectMessageTable {
  traits: TraitOf<typeof directMessagePolicy>[];
  sender: { name: string; surname: string; institutionId: string | null };
}

export async function findDirectMessages(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<DirectMessageRecord[]> {
  const isSenderBlocked = sql<boolean>`exists (
    select from blocks where blocked_id = sender.id and ${equals('blocker_id', userIdOf(actor))})`;
  const rows = await db
    .selectFrom('directMessages')
    .innerJoin('users as sender', 'sender.id', 'directMessages.senderId')
    .selectAll('directMessages')
    .select(['sender.name', 'sender.surname', 'sender.institutionId'])
    .select([isSenderBlocked.as('isSenderBlocked'), access.traits(actor).as('traits')])
    .where(among('direct_messages.id', ids))
    .where(access.visibleTo(actor))
    .execute();
  return rows.map(({ name, surname, institutionId, ...row }) => {
    const allowedActions = directMessagePolicy.allowedActions(actor, row);
    const reportReason = allowedActions.includes('viewReport') ? row.reportReason : null;
    return { ...row, reportReason, allowedActions, sender: { name, surname, institutionId } };
  });
}

export async function getDirectMessageLocked(
  ctx: Context,
  id: string,
): Promise<DirectMessageRecord> {
  await ctx.db
    .selectFrom('directMessages')
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .execute();
  return foundOne(await findDirectMessages(ctx, [id]));
}

export function listDirectMessages(
  ctx: Context,
  request: InputOf<typeof directMessageEndpoints.list>,
): Promise<Page<DirectMessage>> {
  const boxes = {
    Received: access.allows(ctx.actor, 'reply'),
    Sent: equals('direct_messages.sender_id', userIdOf(ctx.actor)),
    Reported: allOf(access.allows(ctx.actor, 'judge'), sql<boolean>`report_closed_at is null`),
  };
  const listing = {
    table: 'direct_messages',
    joins: sql`join users as sender on sender.id = direct_messages.sender_id`,
    where: boxes[request.box ?? 'Received'],
    sorts: { CreationDate: byNewest('direct_messages.sent_at') },
    load: (ids: string[]) => findDirectMessages(ctx, ids),
  };
  return paginate(ctx.db, listing, request);
}

export async function hasHeardFrom({ db, actor }: Context, senderId: string): Promise<boolean> {
  const { rows } = await sql`
    select from direct_messages where sender_id = ${senderId} and ${access.allows(actor, 'reply')} limit 1`.execute(
    db,
  );
  return rows.length > 0;
}

export async function insertDirectMessage(
  { db }: Context,
  message: Insertable<DirectMessageTable>,
): Promise<void> {
  await db.insertInto('directMessages').values(message).execute();
}

export async function changeDirectMessage(
  { db }: Context,
  id: string,
  changes: Updateable<DirectMessageTable>,
): Promise<void> {
  await db.updateTable('directMessages').set(changes).where('id', '=', id).execute();
}

const HAS_NO_OPEN_REPORT = sql<boolean>`(reported_at is null or report_closed_at is not null)`;

export async function deleteDirectMessagesOf({ db }: Context, userId: string): Promise<void> {
  const theirs = sql<boolean>`(sender_id = ${userId} or recipient_id = ${userId})`;
  // A report that is being closed is waited for, and one that is closed later sees the erasure.
  await sql`select from direct_messages where ${theirs} order by id for update`.execute(db);
  await db.deleteFrom('directMessages').where(theirs).where(HAS_NO_OPEN_REPORT).execute();
}

export async function deleteIfOfErased({ db }: Context, id: string): Promise<void> {
  await sql`delete from direct_messages where id = ${id} and exists (
    select from users where users.id in (sender_id, recipient_id) and erased_at is not null)`.execute(
    db,
  );
}

export function deleteDirectMessagesUpTo({ db }: Context, cutoff: Instant): Promise<void> {
  return deleteInBatches(db, 'directMessages', sql`sent_at <= ${cutoff} and ${HAS_NO_OPEN_REPORT}`);
}
