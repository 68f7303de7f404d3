import { paging, text } from '#web/platform/routing/search.ts';

export const pendingBadgesSearch = { ...paging(10), titlePattern: text() };
