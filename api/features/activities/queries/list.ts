import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  byNewest,
  byOldest,
  byRank,
  byText,
  type Listing,
  paginate,
  paginateByParent,
} from '#api/platform/db/paginate.ts';
import type { Activity, activityEndpoints } from '#domain/activities/contract.ts';
import type { ActivityFilter } from '#domain/activities/inputs.ts';
import type { ACTIVITY_SORT_FIELDS } from '#domain/activities/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { matching, readActivitySearch } from './filter.ts';
import { findActivities } from './read.ts';

const BY_PUBLICATION = byNewest(sql`coalesce(activities.published_at, activities.created_at)`);

/** What is still to come is in order of time, and all else follows it. */
const moment = (when: RawBuilder<unknown>, isToCome: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`case when ${isToCome} and activities.cancelled_at is null then ${when} else '9999-01-01Z' end`;

export async function activityListing(
  ctx: Context,
  filter: ActivityFilter,
): Promise<Listing<Activity, (typeof ACTIVITY_SORT_FIELDS)[number]>> {
  const reading = await readActivitySearch(ctx, filter);
  const now = ctx.clock.now();
  return {
    table: 'activities',
    where: matching(ctx, filter, reading),
    sorts: {
      Name: byText('activities.title'),
      PublishDate: BY_PUBLICATION,
      CreationDate: byNewest('activities.created_at'),
      Relevance: reading
        ? byRank(
            sql`coalesce((select ${reading.rank} from search_index where id = activities.id), 0)`,
          )
        : BY_PUBLICATION,
      ClosingSoonest: byOldest(
        moment(sql`activities.window_closes_at`, sql`activities.window_closes_at > ${now}`),
      ),
      StartingSoonest: byOldest(
        moment(
          sql`(activities.period_start_date + coalesce(activities.start_time::time, '00:00')) at time zone 'UTC'`,
          sql`activities.period_start_date >= (${now}::timestamptz at time zone activities.time_zone)::date`,
        ),
      ),
    },
    load: (ids) => findActivities(ctx, ids),
  };
}

export async function listActivities(
  ctx: Context,
  request: InputOf<typeof activityEndpoints.list>,
): Promise<Page<Activity>> {
  return paginate(ctx.db, await activityListing(ctx, request), request);
}

function listedBy(parentColumn: string) {
  return async (
    ctx: Context,
    request: InputOf<typeof activityEndpoints.listByCommunities>,
  ): Promise<Page<Activity>[]> =>
    paginateByParent(ctx.db, { ...(await activityListing(ctx, request)), parentColumn }, request);
}

export const listActivitiesByCommunities = listedBy('activities.community_id');
export const listActivitiesByProviders = listedBy('activities.provider_id');
