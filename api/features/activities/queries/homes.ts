import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import type { HomeTally } from '#domain/activities/quotas.ts';
import { PLACE_HOLDING_STATES } from '#domain/enrollments/vocabulary.ts';

/** For any query that has `activities` in it. */
export const HOME_TALLIES = sql<HomeTally[]>`to_json(array(
  select json_build_object('institutionId', home_institution_id,
    'held', count(*) filter (where state <> 'Waiting'), 'hasQueue', bool_or(state = 'Waiting'))
  from enrollments where activity_id = activities.id and ${among('state', [...PLACE_HOLDING_STATES, 'Waiting'])}
  group by home_institution_id))`;

export async function findHomeTallies({ db }: Context, activityId: string): Promise<HomeTally[]> {
  const { tallies } = await db
    .selectFrom('activities')
    .select(HOME_TALLIES.as('tallies'))
    .where('id', '=', activityId)
    .executeTakeFirstOrThrow();
  return tallies;
}
