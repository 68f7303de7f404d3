import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { AUDIENCE_OF_LEVEL } from '#domain/home/audiences.ts';
import type { Suggestion } from '#domain/home/contract.ts';
import { IS_APPROVED, isOpenTo } from '../../activities/queries/filter.ts';
import { isMemberOf } from '../../communities/queries/access.ts';

const SHOWN = { suggestions: 4, similar: 4 };
/** Those that close soonest are compared, so that the cost does not grow with the catalogue. */
const COMPARED = { suggestions: 200, similar: 40 };

export async function findSuggestions(ctx: Context): Promise<Suggestion[]> {
  const { userId } = signedInUser(ctx.actor);
  const { rows } = await sql<Suggestion>`
    with person as materialized (
      select ${JSON.stringify(AUDIENCE_OF_LEVEL)}::text::jsonb ->> study_level as audience,
        keywords || regexp_split_to_array(coalesce(area_of_interest, ''), '\\s*[,;]\\s*') as interests,
        array(select unnest(sdgs) from communities where ${isMemberOf(ctx.actor, 'communities.id')}
          union select unnest(sdgs) from activities
          where id = any(array(select activity_id from enrollments where applicant_id = users.id))) as goals
      from users where id = ${userId}),
    interests as materialized (
      select interest, term_query(interest) as query from person, unnest(interests[:30]) as interest),
    candidates as materialized (
      select id, sdgs, target_users, window_closes_at from activities
      where ${IS_APPROVED} and ${isOpenTo(ctx)} and coordinator_id <> ${userId}
        and id not in (select activity_id from enrollments where applicant_id = ${userId})
        and id not in (select activity_id from saved_activities where user_id = ${userId})
      order by window_closes_at limit ${COMPARED.suggestions}),
    reasons as materialized (
      select id as activity_id, window_closes_at,
        (select interest from interests
          where query @@ (select words from search_index where id = candidates.id) limit 1) as interest,
        (select goal from unnest(sdgs) as goal where goal = any(goals) limit 1) as goal,
        coalesce(audience = any(target_users), false) as is_for_their_level
      from candidates, person
      where audience is null or target_users = '{}' or audience = any(target_users))
    select * from reasons where interest is not null or goal is not null or is_for_their_level
    order by interest is null, goal is null, not is_for_their_level, window_closes_at, activity_id
    limit ${SHOWN.suggestions}`.execute(ctx.db);
  return rows;
}

const inCommon = (column: string): RawBuilder<unknown> =>
  sql`(select count(*) from unnest(${sql.ref(`other.${column}`)}) as value where value = any(${sql.ref(`activities.${column}`)}))`;

/** For approved activities: others that can still be applied to, from the same community, field or goals. */
export async function findSimilar(
  { db, clock }: Context,
  ids: readonly string[],
): Promise<{ id: string; similarIds: string[] }[]> {
  const soonest = (isRelated: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
    select id, community_id, offer_type, keywords, offer_fields, sdgs from activities as other
    where status = 'Approved' and cancelled_at is null and window_closes_at > ${clock.now()}
      and id <> activities.id and ${isRelated}
    order by window_closes_at limit ${COMPARED.similar})`;
  const { rows } = await sql<{ id: string; similarIds: string[] }>`
    select id, array(
      select other.id from (
        ${soonest(sql`community_id = activities.community_id`)}
        union ${soonest(sql`(offer_fields && activities.offer_fields or sdgs && activities.sdgs)`)}) as other
      order by 3 * ${inCommon('keywords')} + 2 * ${inCommon('offer_fields')} + ${inCommon('sdgs')}
        + (other.community_id = activities.community_id)::integer
        + (other.offer_type = activities.offer_type)::integer desc, other.id
      limit ${SHOWN.similar}) as similar_ids
    from activities where ${among('id', ids)} and ${IS_APPROVED}`.execute(db);
  return rows;
}
