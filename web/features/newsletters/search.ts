import { paging } from '#web/platform/routing/search.ts';

export const newslettersSearch = paging(10);
