import { SORT_DIRECTIONS } from '#domain/platform/vocabulary.ts';
import { listOf, oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';
import { dashboardSearch } from '../activities/search.ts';

export const OWN_SORT_FIELDS = ['ApplicationDate', 'Name'] as const;
export const OWN_OWNER_STATUSES = ['Pending', 'Approved'] as const;
export const OWN_APPLICANT_STATUSES = ['Pending', 'Accepted'] as const;

const { communityId, providerId, keyword, offerTypes, offerFields, participationModes } =
  dashboardSearch;

export const myActivitiesSearch = {
  ...paging(12),
  sortDirection: orElse(oneOf(SORT_DIRECTIONS), 'Ascending'),
  sortField: orElse(oneOf(OWN_SORT_FIELDS), 'ApplicationDate'),
  titlePattern: text(),
  ownerStatuses: listOf(oneOf(OWN_OWNER_STATUSES)),
  applicantStatuses: listOf(oneOf(OWN_APPLICANT_STATUSES)),
  communityId,
  providerId,
  keyword,
  offerTypes,
  offerFields,
  participationModes,
};
