import { paging } from '#web/platform/routing/search.ts';

export const sheetSearch = paging(50);
