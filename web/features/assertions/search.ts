import { ASSERTION_SORT_FIELDS } from '#domain/assertions/vocabulary.ts';
import { SORT_DIRECTIONS } from '#domain/platform/vocabulary.ts';
import { idOf, oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';

export const walletSearch = {
  ...paging(12),
  sortField: orElse(oneOf(ASSERTION_SORT_FIELDS), 'Name'),
  sortDirection: orElse(oneOf(SORT_DIRECTIONS), 'Ascending'),
  namePattern: text(),
};

export const issuedSearch = {
  ...paging(10),
  sortField: orElse(oneOf(ASSERTION_SORT_FIELDS), 'CreationDate'),
  namePattern: text(),
  activityId: idOf('Activity'),
};
