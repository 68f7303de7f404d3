import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { ALWAYS, type Condition } from '#api/platform/db/conditions.ts';
import { byRank, paginate } from '#api/platform/db/paginate.ts';
import { type Reading, readSearch } from '#api/platform/db/ranked-search.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { SearchHit, searchEndpoints, SearchSummary } from '#domain/search/contract.ts';
import { SEARCH_KINDS, type SearchKind } from '#domain/search/vocabulary.ts';
import { communityAccess } from '../communities/queries/access.ts';
import { messageAccess, POST_JOINS } from '../forums/queries/access.ts';

interface Source {
  /** Leads from `search_index` to what the reader may see. */
  joins: RawBuilder<unknown>;
  isVisible: Condition;
  /** Among equal matches, what one can still take part in comes first, and talk last. */
  weight: RawBuilder<unknown>;
}

function sourcesFor({ actor, clock }: Context): Record<SearchKind, Source> {
  return {
    // Only approved activities are in the index.
    Activity: {
      joins: sql`join activities using (id)`,
      isVisible: ALWAYS,
      weight: sql`case when period_ends_at > ${clock.now()} and cancelled_at is null then 1 else 0.6 end`,
    },
    Community: {
      joins: sql`join communities using (id)`,
      isVisible: sql`communities.status = 'Approved' and ${communityAccess.visibleTo(actor)}`,
      weight: sql`0.9`,
    },
    Post: {
      joins: sql`join messages using (id) ${POST_JOINS}`,
      isVisible: messageAccess.visibleTo(actor),
      weight: sql`0.4`,
    },
    Article: {
      joins: sql`join articles using (id)`,
      isVisible: sql`published_at is not null`,
      weight: sql`0.7`,
    },
    FaqQuestion: { joins: sql``, isVisible: ALWAYS, weight: sql`0.7` },
  };
}

function across(
  ctx: Context,
  kinds: readonly SearchKind[],
  select: (
    rows: RawBuilder<unknown>,
    kind: SearchKind,
    weight: RawBuilder<unknown>,
  ) => RawBuilder<unknown>,
): RawBuilder<unknown> {
  const sources = sourcesFor(ctx);
  return sql.join(
    kinds.map((kind) => {
      const { joins, isVisible, weight } = sources[kind];
      const rows = sql`from search_index ${joins} where search_index.kind = ${sql.lit(kind)} and ${isVisible}`;
      return sql`(${select(rows, kind, weight)})`;
    }),
    sql` union all `,
  );
}

export function readSiteSearch(ctx: Context, search = ''): Promise<Reading> {
  const headings = (where: Condition): RawBuilder<unknown> =>
    across(ctx, SEARCH_KINDS, (rows) => sql`select heading ${rows} and ${where}`);
  return readSearch(ctx.db, { headings }, search);
}

/** A common word is in tens of thousands of posts, and ranking reads each one. */
const NEWEST_POSTS = sql`order by messages.created_at desc limit ${LIMITS.search.posts}`;

function found(
  ctx: Context,
  { matches, rank }: Reading,
  kinds: readonly SearchKind[],
): RawBuilder<unknown> {
  return across(
    ctx,
    kinds,
    (rows, kind, weight) => sql`
      select search_index.id, search_index.kind, ${rank} * ${weight} as rank ${rows} and ${matches}
      ${kind === 'Post' ? NEWEST_POSTS : sql``}`,
  );
}

export function pageOfHits(
  ctx: Context,
  request: InputOf<typeof searchEndpoints.list>,
  { reading, load }: { reading: Reading; load: (ids: string[]) => Promise<SearchHit[]> },
): Promise<Page<SearchHit>> {
  const rows = found(ctx, reading, request.kind ? [request.kind] : SEARCH_KINDS);
  const sorts = { Relevance: byRank(sql`found.rank`) };
  return paginate(ctx.db, { table: 'found', rows, where: ALWAYS, sorts, load }, request);
}

export async function countHits(ctx: Context, reading: Reading): Promise<SearchSummary['counts']> {
  const { rows } = await sql<SearchSummary['counts'][number]>`
    select kind, count(*) from (${found(ctx, reading, SEARCH_KINDS)}) as found
    group by kind order by kind`.execute(ctx.db);
  return rows;
}
