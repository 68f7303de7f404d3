import { oneOf, paging, text } from '#web/platform/routing/search.ts';

export const RESULT_KINDS = ['activities', 'communities', 'posts'] as const;
export type ResultKind = (typeof RESULT_KINDS)[number];

const { page, pageSize } = paging(12);

export const siteSearch = { q: text(), kind: oneOf(RESULT_KINDS), page, pageSize };
