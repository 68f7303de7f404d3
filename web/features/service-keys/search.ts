import { paging } from '#web/platform/routing/search.ts';

export const serviceKeysSearch = paging(10);
