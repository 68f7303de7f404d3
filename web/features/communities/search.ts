import { AVAILABILITY_FILTERS } from '#domain/activities/vocabulary.ts';
import { COMMUNITY_SORT_FIELDS } from '#domain/communities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { flag, idOf, listOf, oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';

export const communitiesSearch = {
  ...paging(12),
  sortField: orElse(oneOf(COMMUNITY_SORT_FIELDS), 'Name'),
  namePattern: text(),
  sDGs: listOf(oneOf(SDGS)),
  institutions: listOf(idOf('Institution')),
  myCommunitiesOnly: flag,
};

export const communitySearch = {
  ...paging(10),
  titlePattern: text(),
  activityAvailabilityFilter: orElse(oneOf(AVAILABILITY_FILTERS), 'Upcoming'),
};
