import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, type Condition } from '#api/platform/db/conditions.ts';
import type { ActivityFacets } from '#domain/activities/facets.ts';
import type { ActivityFilter } from '#domain/activities/inputs.ts';
import { type FilterParts, inScope, partsOf, readActivitySearch } from './filter.ts';

type Counts = ActivityFacets['widenings'];

/** The values that an activity has, for each counted part of the filter. */
const FACETS = {
  offerTypes: sql`array[offer_type]`,
  participationModes: sql`array[participation_mode]`,
  languages: sql`languages`,
  countries: sql`array(select country from institutions where id = provider_id)`,
};
type Facet = keyof typeof FACETS;
const FACET_NAMES = Object.keys(FACETS) as Facet[];

const keeping = (parts: FilterParts, keeps: (name: string) => boolean): Condition =>
  allOf(...Object.entries(parts).flatMap(([name, part]) => (keeps(name) ? [part] : [])));

/** The activities are read once, into groups that go by their table's name so that the parts apply to them. */
async function countChoices(
  { db }: Context,
  scope: Condition,
  parts: FilterParts,
): Promise<(Counts[number] & { facet: Facet | 'total' })[]> {
  const isFacet = (name: string): boolean => name in FACETS;
  const counts = FACET_NAMES.map(
    (facet) => sql`
      select ${sql.lit(facet)} as facet, value, sum(size)::integer as count
      from groups as activities, unnest(${FACETS[facet]}) as value
      where value is not null and ${keeping(parts, (name) => isFacet(name) && name !== facet)}
      group by value`,
  );
  const { rows } = await sql<Counts[number] & { facet: Facet | 'total' }>`
    with groups as (
      select offer_type, participation_mode, languages, provider_id, count(*) as size from activities
      where ${scope} and ${keeping(parts, (name) => !isFacet(name))} group by 1, 2, 3, 4)
    ${sql.join(counts, sql` union all `)}
    union all select 'total', '', coalesce(sum(size), 0)::integer from groups as activities where ${keeping(parts, isFacet)}
    order by value`.execute(db);
  return rows;
}

async function countWidenings(
  { db }: Context,
  scope: Condition,
  parts: FilterParts,
): Promise<Counts> {
  const counts = Object.entries(parts)
    .filter(([, part]) => part)
    .map(
      ([dropped]) => sql`select ${dropped}::text as value, count(*) from activities
        where ${scope} and ${keeping(parts, (name) => name !== dropped)}`,
    );
  if (counts.length === 0) return [];
  const { rows } = await sql<Counts[number]>`
    select * from (${sql.join(counts, sql` union all `)}) as widened
    where count > 0 order by count desc, value`.execute(db);
  return rows;
}

export async function findFacets(ctx: Context, filter: ActivityFilter): Promise<ActivityFacets> {
  const reading = await readActivitySearch(ctx, filter);
  const [scope, parts] = [inScope(ctx, filter), partsOf(ctx, filter, reading)];
  const counts = await countChoices(ctx, scope, parts);
  const of = (name: Facet | 'total'): Counts => counts.filter(({ facet }) => facet === name);
  return {
    correctedSearch: reading?.correctedSearch ?? null,
    stems: reading?.stems ?? [],
    offerTypes: of('offerTypes'),
    participationModes: of('participationModes'),
    languages: of('languages'),
    countries: of('countries'),
    widenings: of('total')[0]?.count ? [] : await countWidenings(ctx, scope, parts),
  };
}
