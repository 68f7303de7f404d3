import { paging } from '#web/platform/routing/search.ts';

const { page, pageSize } = paging(12);

export const savedSearch = { page, pageSize };
