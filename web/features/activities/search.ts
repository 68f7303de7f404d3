import { OFFER_FIELDS } from '#domain/activities/offer-fields.ts';
import {
  ACTIVITY_LANGUAGES,
  ACTIVITY_STATUSES,
  AVAILABILITY_FILTERS,
  COMMUNITY_SCOPE_FILTERS,
  OFFER_TYPES,
  PARTICIPATION_MODES,
  TARGET_USERS,
} from '#domain/activities/vocabulary.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import type { FinderPageQuery$variables } from '#web/__generated__/FinderPageQuery.graphql.ts';
import {
  calendarDate,
  flag,
  idOf,
  listOf,
  listVariables,
  oneOf,
  orElse,
  paging,
  type Parser,
  type SearchOf,
  text,
} from '#web/platform/routing/search.ts';

export const LIST_SORT_FIELDS = ['PublishDate', 'Name'] as const;
export const FINDER_SORT_FIELDS = [
  ...LIST_SORT_FIELDS,
  'ClosingSoonest',
  'StartingSoonest',
  'Relevance',
] as const;

const matching =
  (pattern: RegExp): Parser<string | undefined> =>
  ([given = '']) =>
    pattern.test(given) ? given : undefined;
const credits: Parser<string | undefined> = (given) =>
  matching(/^\d{1,3}(\.\d{1,2})?$/)(given.filter((each) => Number(each) <= LIMITS.credits));

const listSearch = {
  ...paging(12),
  sortField: orElse(oneOf(LIST_SORT_FIELDS), 'PublishDate'),
  titlePattern: text(),
  keyword: text(),
  communityId: idOf('Community'),
  sDGs: listOf(oneOf(SDGS)),
  offerTypes: listOf(oneOf(OFFER_TYPES)),
  targetUsers: listOf(oneOf(TARGET_USERS)),
  participationModes: listOf(oneOf(PARTICIPATION_MODES)),
  offerFields: listOf(oneOf(OFFER_FIELDS)),
  institutions: listOf(idOf('Institution')),
  activityAvailabilityFilter: orElse(oneOf(AVAILABILITY_FILTERS), 'Upcoming'),
  communityScopeFilter: orElse(oneOf(COMMUNITY_SCOPE_FILTERS), 'AllCommunities'),
};

export const finderSearch = {
  ...listSearch,
  sortField: oneOf(FINDER_SORT_FIELDS),
  search: text(),
  languages: listOf(oneOf(ACTIVITY_LANGUAGES)),
  countries: listOf(matching(/^[A-Z]{2}$/)),
  minEctsCredits: credits,
  maxEctsCredits: credits,
  startDate: calendarDate,
  endDate: calendarDate,
  isOpenToMe: flag,
  /** Shows that month as a calendar. */
  month: (given: string[]): string | undefined => calendarDate([`${given[0]}-01`])?.slice(0, 7),
};

export type FinderSearch = SearchOf<typeof finderSearch>;

export function finderVariables(
  search: FinderSearch,
): FinderPageQuery$variables &
  Pick<FinderSearch, 'page' | 'pageSize'> & { sortField: (typeof FINDER_SORT_FIELDS)[number] } {
  const { filter, ...order } = listVariables(search);
  const { minEctsCredits: least, maxEctsCredits: most } = filter;
  return {
    ...order,
    sortField: order.sortField ?? (filter.search?.trim() ? 'Relevance' : 'PublishDate'),
    ...(filter.month && {
      pageSize: LIMITS.pageSize,
      sortField: 'StartingSoonest',
      sortDirection: 'Ascending',
    }),
    filter: {
      ...filter,
      minEctsCredits: least === undefined ? least : Number(least),
      maxEctsCredits: most === undefined ? most : Number(most),
    },
  };
}

export const dashboardSearch = {
  ...listSearch,
  ...paging(10),
  activityAvailabilityFilter: orElse(oneOf(AVAILABILITY_FILTERS), 'All'),
  providerId: idOf('Institution'),
  status: oneOf(ACTIVITY_STATUSES),
};

export const activitySearch = { apply: flag, ask: flag };
