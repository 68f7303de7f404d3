import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { equals } from '#api/platform/db/conditions.ts';
import type { Tables } from '#api/platform/db/tables.ts';
import { signedInUser, userIdOf } from '#domain/access/actor.ts';
import type { Poll } from '#domain/forums/polls.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { communityAccess } from '../../communities/queries/access.ts';
import { FULL_NAME } from '../../users/queries.ts';

/** For a query over `messages`, so that a poll costs no read of its own. */
export function pollOf({
  actor,
  clock,
}: Pick<Context, 'actor' | 'clock'>): RawBuilder<Poll | null> {
  const chosen = sql`votes.post_id = polls.post_id and choice.number - 1 = any(votes.choices)`;
  return sql`(select json_build_object(
    'allowsSeveral', allows_several, 'isAnonymous', is_anonymous,
    'closesAt', to_char(closes_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
    'isClosed', coalesce(closes_at <= ${clock.now()}, false),
    'voterCount', (select count(*) from votes where votes.post_id = polls.post_id),
    'choices', array(
      select json_build_object(
        'label', choice.label,
        'voteCount', (select count(*) from votes where ${chosen}),
        'viewerChose', exists (select from votes where ${chosen} and ${equals('votes.user_id', userIdOf(actor))}),
        'voterNames', case when not is_anonymous and ${communityAccess.allows(actor, 'writeForums')} then array(
          select trim(${FULL_NAME}) from votes join users on users.id = votes.user_id
          where ${chosen} order by 1 limit ${sql.lit(LIMITS.poll.namedVoters)}) end)
      from unnest(polls.choices) with ordinality as choice (label, number) order by choice.number))
    from polls where polls.post_id = messages.id)`;
}

export async function insertPoll({ db }: Context, poll: Tables['polls']): Promise<void> {
  await db.insertInto('polls').values(poll).execute();
}

export async function endPoll({ db, clock }: Context, postId: string): Promise<void> {
  await db
    .updateTable('polls')
    .set({ closesAt: clock.now() })
    .where('postId', '=', postId)
    .execute();
}

/** Its votes go with it. */
export async function deletePoll({ db }: Context, postId: string): Promise<void> {
  await db.deleteFrom('polls').where('postId', '=', postId).execute();
}

export async function setVote(
  { db, actor }: Context,
  postId: string,
  choices: number[],
): Promise<void> {
  const voter = { postId, userId: signedInUser(actor).userId };
  if (choices.length === 0)
    await db
      .deleteFrom('votes')
      .where((where) => where.and(voter))
      .execute();
  else
    await db
      .insertInto('votes')
      .values({ ...voter, choices })
      .onConflict((conflict) => conflict.columns(['postId', 'userId']).doUpdateSet({ choices }))
      .execute();
}
