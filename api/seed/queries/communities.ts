import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { THEMES } from '../../demo/content/themes.ts';
import { type Plan, unevenShares } from '../plan.ts';
import { chance, daysAgo, idOf, N, nthOf } from './chance.ts';
import { institutionOfStaff, studentIn, studentsOf } from './people.ts';

/** The last theme is the built-in community's. */
const OWN_THEMES = THEMES.slice(0, -1);
const NAMES = OWN_THEMES.map(([name]) => name);
const PITCHES = OWN_THEMES.map(([, pitch]) => pitch);
const TOPICS = OWN_THEMES.map(([, , topic]) => topic);

export const topicOf = (community: RawBuilder<unknown>): RawBuilder<unknown> =>
  nthOf(TOPICS, community);

/** For a query that has `seeded_communities` in it. */
export function memberAt(plan: Plan, place: RawBuilder<unknown>): RawBuilder<unknown> {
  const group = { number: sql`seeded_communities.community`, size: sql`seeded_communities.size` };
  return studentIn(plan, { kind: 'community', ...group }, place);
}

/** Each has a general forum, and its first member as Owner. */
export async function insertCommunities({ db }: Context, plan: Plan): Promise<void> {
  const sizes = unevenShares(plan.memberships, plan.communities, studentsOf(plan));
  await sql`
    create temporary table seeded_communities on commit drop as
    select community::int, size from unnest(${sizes}::int[]) with ordinality as shares (size, community)`.execute(
    db,
  );

  const founded = sql`(select *, community as n, ${daysAgo(plan, sql`1099 - community / 100.0`)} as at
    from seeded_communities) as seeded_communities`;
  await sql`
    insert into communities (id, status, name, short_description, description, sdgs, is_highlighted,
      provider_id, creator_id, created_at, submitted_at, published_at)
    select ${idOf('Community')}, 'Approved', ${nthOf(NAMES, N)} || ' ' || n, ${nthOf(PITCHES, N)},
      repeat(${nthOf(PITCHES, N)} || ' ', 6), array[${nthOf(SDGS, N)}], n <= 4,
      ${institutionOfStaff(N)}, ${memberAt(plan, sql`1`)}, at, at, at
    from ${founded}`.execute(db);

  await sql`
    insert into forums (id, community_id, name, is_general, created_at)
    select ${idOf('Forum')}, ${idOf('Community')}, 'General', true, at from ${founded}`.execute(db);

  const own = sql`community * 1000000::bigint + place`;
  await sql`
    insert into memberships (id, community_id, user_id, status, role, terms_version, requested_at)
    select ${idOf('Membership', own)}, ${idOf('Community', sql`community`)}, ${memberAt(plan, sql`place`)},
      'Accepted', case place when 1 then 'Owner' when 2 then 'Moderator' else 'Member' end, 1,
      ${daysAgo(plan, sql`1000 * ${chance('joined', own)}`)} as requested_at
    from seeded_communities, generate_series(1, size) as place order by requested_at`.execute(db);
}
