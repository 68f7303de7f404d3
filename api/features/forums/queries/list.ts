import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, type Condition, equals, hasWords } from '#api/platform/db/conditions.ts';
import {
  byNewest,
  byOldest,
  type Listing,
  paginate,
  paginateByParent,
} from '#api/platform/db/paginate.ts';
import type { commentEndpoints, messageEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import type { Comment, Message, Post } from '#domain/forums/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { MESSAGE_JOINS, messageAccess, POST_JOINS } from './access.ts';
import { asMessage, findMessages, type MessageRecord } from './read.ts';

function messagesWhere(
  ctx: Context,
  ...conditions: Parameters<typeof allOf>
): Omit<Listing<MessageRecord, never>, 'sorts'> {
  return {
    table: 'messages',
    joins: MESSAGE_JOINS,
    where: allOf(messageAccess.visibleTo(ctx.actor), ...conditions),
    load: (ids) => findMessages(ctx, ids),
  };
}

function placedIn({ communityId, forumId }: { communityId?: string; forumId?: string }): Condition {
  return allOf(
    communityId && equals('forums.community_id', communityId),
    forumId && equals('messages.forum_id', forumId),
  );
}

const IS_UNANSWERED = sql<boolean>`not (messages.is_pinned or messages.is_locked or messages.is_hidden)
  and not exists (select from messages as reply where reply.post_id = messages.id
    and reply.author_id <> messages.author_id and reply.deleted_at is null and not reply.is_hidden)
  and not exists (select from votes where votes.post_id = messages.id)`;

export function listPosts(
  ctx: Context,
  request: InputOf<typeof postEndpoints.list>,
): Promise<Page<Post>> {
  const posts = messagesWhere(
    ctx,
    sql<boolean>`messages.id = messages.post_id`,
    placedIn(request),
    request.unansweredOnly && IS_UNANSWERED,
    request.isPinned !== undefined && sql<boolean>`messages.is_pinned = ${request.isPinned}`,
  );
  const sorts = {
    PublishDate: byNewest('messages.created_at'),
    NewestInteraction: byNewest('messages.last_interaction_at'),
  };
  return paginate(ctx.db, { ...posts, joins: POST_JOINS, sorts }, request);
}

export function listCommentsByPosts(
  ctx: Context,
  request: InputOf<typeof commentEndpoints.listByPosts>,
): Promise<Page<Comment>[]> {
  const comments = messagesWhere(
    ctx,
    sql<boolean>`messages.id <> messages.post_id`,
    request.from &&
      sql<boolean>`messages.created_at >= coalesce(
        (select first.created_at from messages as first
         where first.id = ${request.from} and first.post_id = messages.post_id), '-infinity')`,
  );
  const sorts = { CreationDate: byOldest('messages.created_at') };
  return paginateByParent(
    ctx.db,
    { ...comments, sorts, parentColumn: 'messages.post_id' },
    request,
  );
}

export function searchMessages(
  ctx: Context,
  request: InputOf<typeof messageEndpoints.list>,
): Promise<Page<Message>> {
  const words = hasWords('messages.search_text', request.search);
  const listing = {
    ...messagesWhere(ctx, placedIn(request), words),
    sorts: { CreationDate: byNewest('messages.created_at') },
    load: async (ids: string[]) => (await findMessages(ctx, ids)).map(asMessage),
  };
  return paginate(ctx.db, listing, request);
}
