import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  ALWAYS,
  among,
  amongIfAny,
  anyOf,
  type Condition,
  equals,
  folded,
  hasWords,
  type Optional,
  overlapsIfAny,
} from '#api/platform/db/conditions.ts';
import { type Reading, readSearch } from '#api/platform/db/ranked-search.ts';
import { type Actor, institutionIdOf, userIdOf } from '#domain/access/actor.ts';
import type { ActivityFilter } from '#domain/activities/inputs.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { hasPendingAmendment } from '../../amendments/queries.ts';
import { isMemberOf } from '../../communities/queries/access.ts';
import { activityAccess } from './access.ts';

export type FilterParts = Partial<Record<keyof ActivityFilter, Optional>>;

export const IS_APPROVED = sql<boolean>`activities.status = 'Approved'`;

/** Inside longer words too, as release 0.1.0 searched. It is also how drafts are found. */
const withLiteralWords = (search: string): RawBuilder<unknown> =>
  sql`select id from activities where ${hasWords('activities.search_text', search)}`;

/** So few letters, such as AI, lie inside many words by chance. */
const SHORT_SEARCH = 3;

function foundBy({ search, matches }: Reading): Condition {
  const indexed = sql`select id from search_index where kind = 'Activity' and ${matches}`;
  const isWanted =
    search.length > SHORT_SEARCH ? sql`true` : sql`status <> 'Approved' or not exists (${indexed})`;
  return sql`activities.id in (${indexed} union all ${withLiteralWords(search)} and (${isWanted}))`;
}

export async function readActivitySearch(
  { db, actor }: Context,
  { search }: ActivityFilter,
): Promise<Reading | undefined> {
  if (!search) return undefined;
  const isVisible = activityAccess.visibleTo(actor);
  return readSearch(
    db,
    {
      headings: (where) =>
        sql`select heading from search_index where kind = 'Activity' and ${where}`,
      hasOtherMatch: (words) => sql`exists (${withLiteralWords(words)} and ${isVisible})`,
    },
    search,
  );
}

/** The counterpart of `ineligibilityOf`, for activities whose applications have not closed. */
export function isOpenTo({ actor, clock }: Context): Condition {
  return sql`activities.window_closes_at > ${clock.now()} and activities.cancelled_at is null
    and (activities.eligible_institution_ids = '{}'
      or ${institutionIdOf(actor)}::text = any(activities.eligible_institution_ids))
    and (activities.eligible_study_levels = '{}'
      or (select study_level from users where ${equals('users.id', userIdOf(actor))}) = any(activities.eligible_study_levels))`;
}

function descriptionParts(filter: ActivityFilter): FilterParts {
  return {
    keyword: !!filter.keyword && hasWords(folded(sql`lines(activities.keywords)`), filter.keyword),
    communityId: filter.communityId && equals('activities.community_id', filter.communityId),
    providerId: filter.providerId && equals('activities.provider_id', filter.providerId),
    offerTypes: amongIfAny('activities.offer_type', filter.offerTypes),
    participationModes: amongIfAny('activities.participation_mode', filter.participationModes),
    offerFields: overlapsIfAny('activities.offer_fields', filter.offerFields),
  };
}

/** The part of the filter that lists of enrollments share. */
export function describedBy(
  filter: Pick<
    ActivityFilter,
    'keyword' | 'communityId' | 'providerId' | 'offerTypes' | 'participationModes' | 'offerFields'
  >,
): Condition {
  return allOf(...Object.values(descriptionParts(filter)));
}

/** A system that asks for its own identifiers means its drafts and past activities too. */
function scopeOf(
  actor: Actor,
  { scope, externalIds }: ActivityFilter,
): NonNullable<ActivityFilter['scope']> {
  return scope ?? (actor.kind === 'service' && externalIds?.length ? 'All' : 'Catalogue');
}

function timeParts({ actor, clock }: Context, filter: ActivityFilter): FilterParts {
  const [scope, { startDate, endDate, month }] = [scopeOf(actor, filter), filter];
  const now = clock.now();
  const availability = {
    All: null,
    Upcoming: sql<boolean>`activities.period_ends_at > ${now} or activities.period_ends_at is null`,
    Passed: sql<boolean>`activities.period_ends_at <= ${now}`,
    OpenForApplication: sql<boolean>`activities.window_opens_at <= ${now}
      and activities.window_closes_at > ${now} and activities.cancelled_at is null`,
  };
  return {
    activityAvailabilityFilter:
      availability[
        filter.activityAvailabilityFilter ?? (scope === 'Catalogue' ? 'Upcoming' : 'All')
      ],
    startDate: startDate && sql<boolean>`activities.period_start_date >= ${startDate}`,
    endDate: endDate && sql<boolean>`activities.period_end_date <= ${endDate}`,
    month:
      month &&
      sql<boolean>`activities.period_start_date >= ${`${month}-01`}::date
        and activities.period_start_date < ${`${month}-01`}::date + interval '1 month'`,
  };
}

/** A condition for each part of a filter that narrows anything, under that part's name. */
export function partsOf(ctx: Context, filter: ActivityFilter, reading?: Reading): FilterParts {
  const { institutions, countries, minEctsCredits: least, maxEctsCredits: most } = filter;
  const hosts = {
    AllCommunities: null,
    MyCommunities: isMemberOf(ctx.actor, 'activities.community_id'),
    GlobalCommunity: equals('activities.community_id', GLOBAL_COMMUNITY_ID),
  };
  return {
    ...descriptionParts(filter),
    ...timeParts(ctx, filter),
    communityScopeFilter: hosts[filter.communityScopeFilter ?? 'AllCommunities'],
    titlePattern: !!filter.titlePattern && hasWords('activities.folded_title', filter.titlePattern),
    search: reading && foundBy(reading),
    status: filter.status && equals('activities.status', filter.status),
    institutions:
      !!institutions?.length &&
      anyOf(
        among('activities.provider_id', institutions),
        overlapsIfAny('activities.institution_ids', institutions),
      ),
    countries:
      !!countries?.length &&
      sql<boolean>`activities.provider_id in (select id from institutions where ${among('country', countries)})`,
    sDGs: overlapsIfAny('activities.sdgs', filter.sDGs),
    targetUsers: overlapsIfAny('activities.target_users', filter.targetUsers),
    languages: overlapsIfAny('activities.languages', filter.languages),
    minEctsCredits:
      least !== undefined && sql<boolean>`coalesce(activities.ects_credits, 0) >= ${least}`,
    maxEctsCredits:
      most !== undefined && sql<boolean>`coalesce(activities.ects_credits, 0) <= ${most}`,
    eqfLevel: !!filter.eqfLevel && sql<boolean>`activities.eqf_level = ${filter.eqfLevel}`,
    isOpenToMe: filter.isOpenToMe && isOpenTo(ctx),
    externalIds: amongIfAny('activities.external_id', filter.externalIds),
  };
}

/** The activities that a filter starts from. */
export function inScope({ actor }: Context, filter: ActivityFilter): Condition {
  const scopes = {
    Catalogue: IS_APPROVED,
    All: ALWAYS,
    Managed: activityAccess.allows(actor, 'manage'),
    AwaitingReview: allOf(
      anyOf(equals('activities.status', 'PendingApproval'), hasPendingAmendment('activities.id')),
      sql<boolean>`activities.cancelled_at is null`,
      activityAccess.allows(actor, 'review'),
    ),
  };
  return allOf(activityAccess.visibleTo(actor), scopes[scopeOf(actor, filter)]);
}

export function matching(ctx: Context, filter: ActivityFilter, reading?: Reading): Condition {
  return allOf(inScope(ctx, filter), ...Object.values(partsOf(ctx, filter, reading)));
}
