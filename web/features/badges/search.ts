import { BADGE_SORT_FIELDS } from '#domain/badges/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { idOf, listOf, oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';

export const pendingBadgesSearch = {
  ...paging(10),
  sortField: orElse(oneOf(BADGE_SORT_FIELDS), 'Name'),
  titlePattern: text(),
  communityId: idOf('Community'),
  providerId: idOf('Institution'),
  sDGs: listOf(oneOf(SDGS)),
};
