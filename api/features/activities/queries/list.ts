import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  ALWAYS,
  amongIfAny,
  anyOf,
  type Condition,
  equals,
  folded,
  hasWords,
  overlapsIfAny,
} from '#api/platform/db/conditions.ts';
import {
  byNewest,
  byText,
  type Listing,
  paginate,
  paginateByParent,
} from '#api/platform/db/paginate.ts';
import type { Activity, activityEndpoints } from '#domain/activities/contract.ts';
import type { ActivityFilter } from '#domain/activities/inputs.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { hasPendingAmendment } from '../../amendments/queries.ts';
import { isMemberOf } from '../../communities/queries/access.ts';
import { activityAccess } from './access.ts';
import { findActivities } from './read.ts';

const SORTS = {
  Name: byText('activities.title'),
  PublishDate: byNewest(sql`coalesce(activities.published_at, activities.created_at)`),
  CreationDate: byNewest('activities.created_at'),
};

type Description = Pick<
  ActivityFilter,
  'keyword' | 'communityId' | 'providerId' | 'offerTypes' | 'participationModes' | 'offerFields'
>;

/** The part of the filter that lists of enrollments share. */
export function describedBy(filter: Description): Condition {
  return allOf(
    hasWords(folded(sql`lines(activities.keywords)`), filter.keyword),
    filter.communityId && equals('activities.community_id', filter.communityId),
    filter.providerId && equals('activities.provider_id', filter.providerId),
    amongIfAny('activities.offer_type', filter.offerTypes),
    amongIfAny('activities.participation_mode', filter.participationModes),
    overlapsIfAny('activities.offer_fields', filter.offerFields),
  );
}

function matching({ actor, clock }: Context, filter: ActivityFilter): Condition {
  const { scope = 'Catalogue', institutions } = filter;
  const now = clock.now();
  const scopes = {
    Catalogue: equals('activities.status', 'Approved'),
    All: ALWAYS,
    Managed: activityAccess.allows(actor, 'manage'),
    AwaitingReview: allOf(
      anyOf(equals('activities.status', 'PendingApproval'), hasPendingAmendment('activities.id')),
      sql<boolean>`activities.cancelled_at is null`,
      activityAccess.allows(actor, 'review'),
    ),
  };
  const availability = {
    All: ALWAYS,
    Upcoming: sql<boolean>`activities.period_ends_at > ${now} or activities.period_ends_at is null`,
    Passed: sql<boolean>`activities.period_ends_at <= ${now}`,
    OpenForApplication: sql<boolean>`activities.window_opens_at <= ${now}
      and activities.window_closes_at > ${now} and activities.cancelled_at is null`,
  };
  const hosts = {
    AllCommunities: ALWAYS,
    MyCommunities: isMemberOf(actor, 'activities.community_id'),
    GlobalCommunity: equals('activities.community_id', GLOBAL_COMMUNITY_ID),
  };

  return allOf(
    activityAccess.visibleTo(actor),
    scopes[scope],
    availability[filter.activityAvailabilityFilter ?? (scope === 'Catalogue' ? 'Upcoming' : 'All')],
    hosts[filter.communityScopeFilter ?? 'AllCommunities'],
    hasWords('activities.folded_title', filter.titlePattern),
    hasWords('activities.search_text', filter.search),
    describedBy(filter),
    filter.status && equals('activities.status', filter.status),
    filter.startDate && sql<boolean>`activities.period_start_date >= ${filter.startDate}`,
    !!institutions?.length &&
      anyOf(
        amongIfAny('activities.provider_id', institutions),
        overlapsIfAny('activities.institution_ids', institutions),
      ),
    overlapsIfAny('activities.sdgs', filter.sDGs),
    overlapsIfAny('activities.target_users', filter.targetUsers),
  );
}

function listing(ctx: Context, filter: ActivityFilter): Listing<Activity, keyof typeof SORTS> {
  return {
    table: 'activities',
    where: matching(ctx, filter),
    sorts: SORTS,
    load: (ids) => findActivities(ctx, ids),
  };
}

export function listActivities(
  ctx: Context,
  request: InputOf<typeof activityEndpoints.list>,
): Promise<Page<Activity>> {
  return paginate(ctx.db, listing(ctx, request), request);
}

function listedBy(parentColumn: string) {
  return (
    ctx: Context,
    request: InputOf<typeof activityEndpoints.listByCommunities>,
  ): Promise<Page<Activity>[]> =>
    paginateByParent(ctx.db, { ...listing(ctx, request), parentColumn }, request);
}

export const listActivitiesByCommunities = listedBy('activities.community_id');
export const listActivitiesByProviders = listedBy('activities.provider_id');
