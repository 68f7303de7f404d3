import { RECOGNITION_STATUSES, RESULT_SORT_FIELDS } from '#domain/results/vocabulary.ts';
import { idOf, listOf, oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';

export const recognitionsSearch = {
  ...paging(25),
  sortField: orElse(oneOf(RESULT_SORT_FIELDS), 'ReleaseDate'),
  activityId: idOf('Activity'),
  userNamePattern: text(),
  recognitions: listOf(oneOf(RECOGNITION_STATUSES)),
};
