import { type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, equals } from '#api/platform/db/conditions.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import { messagePolicy } from '#domain/forums/policy.ts';
import type { Comment, Message, Post } from '#domain/forums/schemas.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { type EntityKind, kindOfId } from '#domain/platform/ids.ts';
import { privateImageOf } from '../../files/addresses.ts';
import type { MessageTable } from '../tables.ts';
import { isCounted, messageAccess } from './access.ts';

/** A post or comment, with the title and lock of its thread. Responses keep only their kind's part. */
export interface MessageRecord extends Post, Comment, Omit<Selectable<MessageTable>, keyof Post> {
  traits: TraitOf<typeof messagePolicy>[];
}

export async function findMessages(ctx: Context, ids: readonly string[]): Promise<MessageRecord[]> {
  const { db, actor } = ctx;
  const userId = userIdOf(actor);
  // Empty for a comment, because no message has a comment's id as its post_id.
  const comments = sql`from messages as reply
    where reply.post_id = messages.id and reply.id <> messages.id and ${isCounted(actor, 'reply')}`;
  const unread = sql`${comments} and reply.created_at > reader.read_until and reply.author_id <> reader.user_id`;
  const likes = sql`from likes where message_id = messages.id`;

  const rows = await db
    .selectFrom('messages')
    .innerJoin('messages as thread', 'thread.id', 'messages.postId')
    .innerJoin('forums', 'forums.id', 'messages.forumId')
    .innerJoin('communities', 'communities.id', 'forums.communityId')
    .leftJoin('threadReaders as reader', (join) =>
      join.onRef('reader.postId', '=', 'messages.postId').on(equals('reader.user_id', userId)),
    )
    .selectAll('messages')
    .select([
      'thread.title as threadTitle',
      'thread.isLocked as isThreadLocked',
      'forums.communityId',
      'reader.isFollowing',
      'reader.readUntil',
    ])
    .select([
      sql<number>`(select count(*) ${comments})`.as('commentCount'),
      sql<number>`(select count(*) ${unread})`.as('unreadCount'),
      sql<string | null>`(select reply.id ${unread} order by reply.created_at limit 1)`.as(
        'firstUnreadCommentId',
      ),
      sql<number>`(select count(*) ${likes})`.as('likeCount'),
      sql<boolean>`exists (select ${likes} and ${equals('likes.user_id', userId)})`.as(
        'viewerLikes',
      ),
      messageAccess.traits(actor).as('traits'),
    ])
    .where(among('messages.id', ids))
    .where(messageAccess.visibleTo(actor))
    .execute();

  return rows.map(({ threadTitle, isThreadLocked, isFollowing, readUntil, ...row }) => {
    const message = { ...row, title: threadTitle, isLocked: isThreadLocked };
    const allowedActions = messagePolicy.allowedActions(actor, message);
    const isNew = readUntil === null || row.createdAt > readUntil;
    return {
      ...message,
      allowedActions,
      date: row.createdAt,
      description: row.body,
      text: row.body,
      images: row.imageIds.map((id) => privateImageOf(ctx, id)),
      viewerFollows: isFollowing ?? false,
      isUnread: isNew && row.authorId !== userId && allowedActions.includes('follow'),
    };
  });
}

export function findOfKind(
  kind: EntityKind,
): (ctx: Context, input: { ids: string[] }) => Promise<MessageRecord[]> {
  return (ctx, { ids }) =>
    findMessages(
      ctx,
      ids.filter((id) => kindOfId(id) === kind),
    );
}

/** For answers that may be of either kind, where a comment with a title would pass for a post. */
export function asMessage(record: MessageRecord): Message {
  const { title: _, ...comment } = record;
  return record.id === record.postId ? record : comment;
}

export async function getMessage(ctx: Context, id: string): Promise<MessageRecord> {
  return foundOne(await findMessages(ctx, [id]));
}

/** Every change within a thread holds the lock of its post. */
export async function getMessageLocked(ctx: Context, id: string): Promise<MessageRecord> {
  await sql`select from messages where id = (select post_id from messages where id = ${id})
    for no key update`.execute(ctx.db);
  return getMessage(ctx, id);
}
