import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { OFFER_FIELDS } from '#domain/activities/offer-fields.ts';
import { OFFER_TYPES, PARTICIPATION_MODES, TARGET_USERS } from '#domain/activities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { FORMATS } from '../../demo/content/formats.ts';
import { THEMES } from '../../demo/content/themes.ts';
import { type Plan, unevenShares } from '../plan.ts';
import { chance, daysAgo, favourite, idOf, N, nthOf, numbers, oneOf } from './chance.ts';
import { topicOf } from './communities.ts';
import { coordinatorOf, institutionOfStaff, studentsOf } from './people.ts';

const PUBLISHED_SHARE = 0.95;
const TITLES = THEMES.flatMap((theme) => Object.values(theme[5]));
const PITCHES = OFFER_TYPES.map((type) => FORMATS[type][0]);

/**
 * Leaves `seeded_activities` for the enrollments. A third of the published ones are open, and the
 * others ended in the last three years. Applications are taken for 30 days from `opened_at`.
 */
async function planActivities({ db }: Context, plan: Plan): Promise<void> {
  const published = Math.floor(plan.activities * PUBLISHED_SHARE);
  const sizes = unevenShares(plan.enrollments, published, studentsOf(plan));
  const age = sql`case when phase = 'past' then 75 + 900 * ${chance('age')} else 1 + 20 * ${chance('age')} end`;
  await sql`
    create temporary table seeded_activities on commit drop as
    select *, ${daysAgo(plan, age)} as opened_at, n % 2 = 0 as is_automatic,
      phase <> 'unpublished' and n % 8 <> 0 as has_badge,
      case when n % 4 = 0 and size between 1 and 500 then ceil(size * 0.8)::int end as places
    from (
      select n, coalesce(size, 0) as size,
        case when size is null then 'unpublished' when n % 3 = 2 then 'open' else 'past' end as phase
      from ${numbers(plan.activities)}
      left join unnest(${sizes}::int[]) with ordinality as shares (size, position) on position = n
    ) as sized`.execute(db);
}

export async function insertActivities(ctx: Context, plan: Plan): Promise<void> {
  await planActivities(ctx, plan);
  const community = favourite(plan.communities, 'host');
  const coordinator = coordinatorOf(plan, N);
  const kind = favourite(OFFER_TYPES.length, 'type');
  const pitch = sql`replace(${nthOf(PITCHES, kind)}, '*', ${topicOf(community)})`;
  await sql`
    insert into activities (id, status, title, short_description, description, offer_type, sdgs,
      offer_fields, keywords, target_users, languages, institution_ids, participation_mode, location,
      time_zone, offer_start_date, offer_end_date, period_start_date, period_end_date,
      window_opens_at, window_closes_at, period_ends_at, application_flow, maximum_enrollments,
      learning_outcomes, ects_credits, eqf_level, community_id, provider_id, creator_id,
      coordinator_id, created_at, submitted_at, published_at)
    select ${idOf('Activity')},
      case when phase <> 'unpublished' then 'Approved' when n % 2 = 0 then 'PendingApproval' else 'Draft' end,
      ${oneOf(TITLES, 'title')} || ' ' || n, ${pitch}, repeat(${pitch} || E'\n\n', 4 + n % 20),
      ${nthOf(OFFER_TYPES, kind)}, array[${nthOf(SDGS, community)}, ${nthOf(SDGS, sql`${community} + 1 + n % 5`)}],
      array[${oneOf(OFFER_FIELDS, 'field')}], array[${topicOf(community)}],
      array[${oneOf(TARGET_USERS, 'audience')}], '{English}', array[${institutionOfStaff(coordinator)}],
      ${oneOf(PARTICIPATION_MODES, 'mode')}, 'Example Hall', 'UTC', day, day + 30, day + 45, day + 60,
      day, day + 31, day + 61, case when is_automatic then 'AutoEnrollment' else 'OwnerApproval' end, places,
      'Explain the main questions in ' || ${topicOf(community)}, 1 + n % 6, 6,
      ${idOf('Community', community)}, ${institutionOfStaff(coordinator)},
      ${idOf('User', coordinator)}, ${idOf('User', coordinator)}, opened_at - interval '7 days',
      case when phase <> 'unpublished' or n % 2 = 0 then opened_at - interval '2 days' end,
      case when phase <> 'unpublished' then opened_at end
    from (select *, opened_at::date as day from seeded_activities) as dated order by opened_at`.execute(
    ctx.db,
  );

  await sql`
    insert into badges (id, status, activity_id, name, description, criteria, creator_id, created_at, submitted_at)
    select ${idOf('Badge')}, 'Approved', activities.id, title, short_description,
      'Took part, and handed in the final assignment.', creator_id, created_at, submitted_at
    from seeded_activities join activities on activities.id = ${idOf('Activity')}
    where has_badge`.execute(ctx.db);
}
