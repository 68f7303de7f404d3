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
      joins: sql``,
      isVisible: ALWAYS,
      weight: sql`case when dated_at > ${clock.now()} then 1 else 0.6 end`,
    },
    Community: {
      joins: sql`join communities using (id)`,
      isVisible: sql`communities.status = 'Approved' and ${communityAccess.visibleTo(actor)}`,
      weight: sql`0.9`,
    },
    Post: {
      joins: sql``,
      // Asked of one match after another, where a join might begin by reading every post.
      isVisible: sql`(select ${messageAccess.visibleTo(actor)} from messages ${POST_JOINS} where messages.id = search_index.id)`,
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

const unionOf = (selections: RawBuilder<unknown>[]): RawBuilder<unknown> =>
  sql.join(
    selections.map((each) => sql`(${each})`),
    sql` union all `,
  );

const rowsOf = (
  kind: SearchKind,
  { joins, isVisible }: Source,
  where: Condition,
): RawBuilder<unknown> =>
  sql`from search_index ${joins} where search_index.kind = ${sql.lit(kind)} and ${where} and ${isVisible}`;

export function readSiteSearch(ctx: Context, search = ''): Promise<Reading> {
  const sources = sourcesFor(ctx);
  const headings = (where: Condition): RawBuilder<unknown> =>
    unionOf(SEARCH_KINDS.map((kind) => sql`select heading ${rowsOf(kind, sources[kind], where)}`));
  return readSearch(ctx.db, { headings }, search);
}

const LATEST_POSTS = sql`from search_index where kind = 'Post'
  order by dated_at desc, id desc limit ${sql.lit(10 * LIMITS.search.posts)}`;

/**
 * A common word is in tens of thousands of posts, so only its newest are ranked. The latest posts
 * hold enough of those, and the index is asked only about a rarer word. The planner cannot be left
 * to choose: it takes a word that is common among activities for one that is common among posts.
 */
function newestPosts({ isVisible }: Source, matches: Condition): RawBuilder<unknown> {
  return sql`from (${unionOf([
    sql`select * from (select * ${LATEST_POSTS}) as search_index where ${matches}`,
    sql`select * from search_index where kind = 'Post' and ${matches} and id not in (select id ${LATEST_POSTS})
      order by dated_at desc, id desc offset 0`,
  ])} offset 0) as search_index where ${isVisible} limit ${sql.lit(LIMITS.search.posts)}`;
}

function found(
  ctx: Context,
  { matches, rank }: Reading,
  kinds: readonly SearchKind[],
): RawBuilder<unknown> {
  const sources = sourcesFor(ctx);
  return unionOf(
    kinds.map((kind) => {
      const source = sources[kind];
      return sql`select search_index.id, search_index.kind, ${rank} * ${source.weight} as rank
        ${kind === 'Post' ? newestPosts(source, matches) : rowsOf(kind, source, matches)}`;
    }),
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
