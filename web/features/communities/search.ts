import { AVAILABILITY_FILTERS, OFFER_TYPES } from '#domain/activities/vocabulary.ts';
import {
  COMMUNITY_SORT_FIELDS,
  INVITATION_KINDS,
  INVITATION_STATUSES,
  JOIN_STATUSES,
  MEMBERSHIP_SORT_FIELDS,
} from '#domain/communities/vocabulary.ts';
import { POST_SORT_FIELDS } from '#domain/forums/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import {
  calendarDate,
  flag,
  idOf,
  listOf,
  oneOf,
  orElse,
  paging,
  text,
} from '#web/platform/routing/search.ts';

const sharedSearch = {
  sortField: orElse(oneOf(COMMUNITY_SORT_FIELDS), 'Name'),
  namePattern: text(),
  sDGs: listOf(oneOf(SDGS)),
};

export const communitiesSearch = {
  ...paging(12),
  ...sharedSearch,
  institutions: listOf(idOf('Institution')),
  myCommunitiesOnly: flag,
};

export const dashboardSearch = { ...paging(10), ...sharedSearch, highlightedCommunitiesOnly: flag };

export const COMMUNITY_TABS = ['details', 'forum', 'members', 'files'] as const;

export const invitationsSearch = {
  ...paging(10),
  status: oneOf(INVITATION_STATUSES),
  kind: oneOf(INVITATION_KINDS),
};

export const communitySearch = {
  ...paging(10),
  tab: orElse(oneOf(COMMUNITY_TABS), 'details'),
  titlePattern: text(),
  offerType: oneOf(OFFER_TYPES),
  startDate: calendarDate,
  activityAvailabilityFilter: orElse(oneOf(AVAILABILITY_FILTERS), 'Upcoming'),
  forumId: idOf('Forum'),
  search: text(),
  sortField: orElse(oneOf(POST_SORT_FIELDS), 'PublishDate'),
};

export const membersSearch = {
  ...paging(10),
  sortField: orElse(oneOf(MEMBERSHIP_SORT_FIELDS), 'ApplicationDate'),
  communityId: idOf('Community'),
  communityNamePattern: text(),
  userNamePattern: text(),
  joinStatus: oneOf(JOIN_STATUSES),
};

export const insightsSearch = paging(10);
