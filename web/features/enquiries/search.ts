import { flag, paging } from '#web/platform/routing/search.ts';

const { page, pageSize } = paging(10);

export const enquiriesSearch = { page, pageSize, answered: flag };
