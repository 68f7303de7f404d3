import { OFFER_FIELDS } from '#domain/activities/offer-fields.ts';
import {
  ACTIVITY_STATUSES,
  AVAILABILITY_FILTERS,
  COMMUNITY_SCOPE_FILTERS,
  OFFER_TYPES,
  PARTICIPATION_MODES,
  TARGET_USERS,
} from '#domain/activities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { flag, idOf, listOf, oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';

export const FINDER_SORT_FIELDS = ['PublishDate', 'Name'] as const;

export const finderSearch = {
  ...paging(12),
  sortField: orElse(oneOf(FINDER_SORT_FIELDS), 'PublishDate'),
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

export const dashboardSearch = {
  ...finderSearch,
  ...paging(10),
  activityAvailabilityFilter: orElse(oneOf(AVAILABILITY_FILTERS), 'All'),
  providerId: idOf('Institution'),
  status: oneOf(ACTIVITY_STATUSES),
};

export const activitySearch = { apply: flag };
