import { flag, paging } from '#web/platform/routing/search.ts';

export const contactSearch = { ...paging(10), handled: flag };
