import { paging, text } from '#web/platform/routing/search.ts';

export const institutionsSearch = { ...paging(10), namePattern: text() };
