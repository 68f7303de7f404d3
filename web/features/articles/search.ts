import { paging } from '#web/platform/routing/search.ts';

export const articlesSearch = paging(12);
