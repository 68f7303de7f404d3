import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { MessageTable } from '../tables.ts';

export async function insertMessage(
  { db }: Context,
  message: Insertable<MessageTable>,
): Promise<void> {
  await db.insertInto('messages').values(message).execute();
}

/** Leaves the version alone, so that a new comment or a pin does not spoil the author's edit. */
export async function markMessage(
  { db }: Context,
  id: string,
  marks: Updateable<MessageTable>,
): Promise<void> {
  await db.updateTable('messages').set(marks).where('id', '=', id).execute();
}

export async function rewriteMessage(
  { db }: Context,
  id: string,
  changes: Updateable<MessageTable>,
): Promise<void> {
  await db
    .updateTable('messages')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}

export async function setLike(
  { db, actor }: Context,
  messageId: string,
  isLiked: boolean,
): Promise<void> {
  const like = { messageId, userId: signedInUser(actor).userId };
  if (isLiked) await db.insertInto('likes').values(like).execute();
  else
    await db
      .deleteFrom('likes')
      .where((where) => where.and(like))
      .execute();
}

interface Reading {
  isFollowing?: boolean;
  /** Follows the thread unless they have chosen not to. */
  takesPart?: true;
  readUntil?: Instant;
}

export async function noteReading(
  { db, actor }: Context,
  postId: string,
  { isFollowing, takesPart, readUntil }: Reading,
): Promise<void> {
  await sql`
    insert into thread_readers as old (post_id, user_id, is_following, read_until)
    values (${postId}, ${signedInUser(actor).userId}, ${isFollowing ?? takesPart ?? null}, ${readUntil ?? null})
    on conflict (post_id, user_id) do update set
      is_following = coalesce(${isFollowing ?? null}, old.is_following, excluded.is_following),
      read_until = greatest(old.read_until, excluded.read_until)`.execute(db);
}

/** The messages that mention a person or show one of some pictures. */
export function lockMessagesShowing(
  { db }: Context,
  { userId, fileIds }: { userId: string; fileIds: readonly string[] },
): Promise<{ id: string; title: string; body: string; imageIds: string[] }[]> {
  return db
    .selectFrom('messages')
    .select(['id', 'title', 'body', 'imageIds'])
    .where(sql<boolean>`strpos(body, ${userId}) > 0 or image_ids && ${fileIds}::text[]`)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}
