import { type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, equals } from '#api/platform/db/conditions.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import { messagePolicy } from '#domain/forums/policy.ts';
import type { Comment, Message, Post } from '#domain/forums/schemas.ts';
import { withMentionsNamed } from '#domain/forums/text.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { type EntityKind, kindOfId } from '#domain/platform/ids.ts';
import { attachmentOf, privateImageOf } from '../../files/addresses.ts';
import { FULL_NAME } from '../../users/queries.ts';
import type { MessageTable } from '../tables.ts';
import { isCounted, messageAccess } from './access.ts';
import { ATTACHED } from './files.ts';
import { pollOf } from './polls.ts';

/** A post or comment, with the title and lock of its thread. Responses keep only their kind's part. */
export interface MessageRecord extends Post, Comment, Omit<Selectable<MessageTable>, keyof Post> {
  traits: TraitOf<typeof messagePolicy>[];
}

/** The id and present name of each person whom a message mentions. */
const MENTIONED = sql<
  [string, string][] | null
>`case when strpos(messages.body, '](user:') > 0 then (
  select json_agg(json_build_array(users.id, trim(${FULL_NAME}))) from users
  where users.confirmed_at is not null and users.erased_at is null and users.id = any(array(
    select (regexp_matches(messages.body, 'user:(usr_[0-9a-f]{32})', 'g'))[1]))) end`;

/** An answer that has since been hidden or deleted answers nothing. */
const STANDING_ANSWER = sql<string | null>`(select answer.id from messages as answer
  where answer.id = messages.accepted_answer_id and messages.is_question
    and answer.deleted_at is null and not answer.is_hidden)`;

const readMessages = batchRead(({ db, actor, clock }, ids) => {
  const userId = userIdOf(actor);
  // Empty for a comment, because no message has a comment's id as its post_id.
  const comments = sql`from messages as reply
    where reply.post_id = messages.id and reply.id <> messages.id and ${isCounted(actor, 'reply')}`;
  const unread = sql`${comments} and reply.created_at > reader.read_until and reply.author_id <> reader.user_id`;
  const likes = sql`from likes where message_id = messages.id`;

  return db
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
      MENTIONED.as('mentioned'),
      STANDING_ANSWER.as('standingAnswerId'),
      ATTACHED.as('attached'),
      pollOf({ actor, clock }).as('poll'),
      messageAccess.traits(actor).as('traits'),
    ])
    .where(among('messages.id', ids))
    .where(messageAccess.visibleTo(actor));
});

export async function findMessages(ctx: Context, ids: readonly string[]): Promise<MessageRecord[]> {
  const { actor } = ctx;
  const userId = userIdOf(actor);
  const rows = await readMessages(ctx, ids);

  return rows.map(({ threadTitle, isThreadLocked, isFollowing, readUntil, mentioned, ...row }) => {
    const text = withMentionsNamed(row.body, new Map(mentioned));
    const message = { ...row, title: threadTitle, isLocked: isThreadLocked };
    const allowedActions = messagePolicy.allowedActions(actor, message);
    const isNew = readUntil === null || row.createdAt > readUntil;
    return {
      ...message,
      allowedActions,
      date: row.createdAt,
      description: text,
      text,
      images: row.imageIds.map((id) => privateImageOf(ctx, id)),
      attachments: row.attached.map((file) => attachmentOf(ctx, file)),
      acceptedAnswerId: row.standingAnswerId,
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
export async function lockThreadOf({ db }: Context, messageId: string): Promise<void> {
  await sql`select from messages where id = (select post_id from messages where id = ${messageId})
    for no key update`.execute(db);
}

export async function getMessageLocked(ctx: Context, id: string): Promise<MessageRecord> {
  await lockThreadOf(ctx, id);
  return getMessage(ctx, id);
}
