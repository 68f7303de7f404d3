import { REPORT_STATUSES } from '#domain/forums/vocabulary.ts';
import { idOf, oneOf, orElse, paging } from '#web/platform/routing/search.ts';

export const threadSearch = { comment: idOf('Comment') };

export const reportsSearch = {
  ...paging(10),
  communityId: idOf('Community'),
  status: orElse(oneOf(REPORT_STATUSES), 'Open'),
};
