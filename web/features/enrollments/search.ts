import { ENROLLMENT_STATUSES } from '#domain/enrollments/vocabulary.ts';
import { SORT_DIRECTIONS } from '#domain/platform/vocabulary.ts';
import { idOf, listOf, oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';

export const myActivitiesSearch = {
  ...paging(12),
  sortDirection: orElse(oneOf(SORT_DIRECTIONS), 'Ascending'),
  titlePattern: text(),
};

export const applicantsSearch = {
  ...paging(10),
  activityId: idOf('Activity'),
  activityNamePattern: text(),
  userNamePattern: text(),
  applicantStatuses: listOf(oneOf(ENROLLMENT_STATUSES)),
};
