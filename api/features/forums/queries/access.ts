import { type RawBuilder, sql } from 'kysely';
import { allOf, anyOf, type Condition, equals } from '#api/platform/db/conditions.ts';
import { policySql, within } from '#api/platform/db/policy-sql.ts';
import { type Actor, userIdOf } from '#domain/access/actor.ts';
import {
  type FORUM_TIES,
  forumPolicy,
  messagePolicy,
  reportPolicy,
} from '#domain/forums/policy.ts';
import { communityAccess, isOrdinary } from '../../communities/queries/access.ts';

const PLACE_JOINS = sql`join forums on forums.id = messages.forum_id
  join communities on communities.id = forums.community_id`;

/** What `messageAccess` needs beside `messages`. */
export const MESSAGE_JOINS = sql`join messages as thread on thread.id = messages.post_id ${PLACE_JOINS}`;

/** The same for posts alone, each of which is its own thread. */
export const POST_JOINS = sql`
  cross join lateral (select messages.deleted_at, messages.is_hidden, messages.author_id) as thread
  ${PLACE_JOINS}`;

function forumTies(actor: Actor): Record<keyof typeof FORUM_TIES, Condition> {
  return {
    reader: communityAccess.allows(actor, 'readForums'),
    writer: communityAccess.allows(actor, 'writeForums'),
    moderator: communityAccess.allows(actor, 'moderate'),
  };
}

function isShown(actor: Actor, alias: string): RawBuilder<boolean> {
  return anyOf(
    sql<boolean>`not ${sql.ref(`${alias}.is_hidden`)}`,
    equals(`${alias}.author_id`, userIdOf(actor)),
  );
}

/** For counting, under an alias, the messages of a forum or thread that is known to be visible. */
export function isCounted(actor: Actor, alias: string): RawBuilder<boolean> {
  return allOf(
    sql<boolean>`${sql.ref(`${alias}.deleted_at`)} is null`,
    anyOf(isShown(actor, alias), forumTies(actor).moderator),
  );
}

const FORUM_EXISTS = sql<boolean>`forums.deleted_at is null`;
const MESSAGE_EXISTS = allOf(
  FORUM_EXISTS,
  sql<boolean>`messages.deleted_at is null and thread.deleted_at is null`,
);

export const forumAccess = within(
  FORUM_EXISTS,
  policySql(forumPolicy, (actor) => ({
    ...forumTies(actor),
    manager: communityAccess.allows(actor, 'manage'),
    extra: sql<boolean>`not forums.is_general`,
  })),
);

export const messageAccess = within(
  MESSAGE_EXISTS,
  policySql(messagePolicy, (actor) => ({
    ...forumTies(actor),
    shown: allOf(isShown(actor, 'messages'), isShown(actor, 'thread')),
    author: equals('messages.author_id', userIdOf(actor)),
    other: sql<boolean>`not ${equals('messages.author_id', userIdOf(actor))}`,
  })),
);

/** A report outlives its message and its forum. Its traits need the author's membership as `standing`. */
export const reportAccess = policySql(reportPolicy, (actor) => ({
  moderator: forumTies(actor).moderator,
  manager: communityAccess.allows(actor, 'manage'),
  other: sql<boolean>`not ${equals('messages.author_id', userIdOf(actor))}`,
  ordinary: isOrdinary('messages.author_id', 'standing'),
}));
