import type { SearchKind } from '#domain/search/vocabulary.ts';
import { oneOf, paging, text } from '#web/platform/routing/search.ts';

/** Each kind by its name in the address. */
export const KINDS = {
  activities: 'Activity',
  communities: 'Community',
  posts: 'Post',
  articles: 'Article',
  faq: 'FaqQuestion',
} as const satisfies Record<string, SearchKind>;

export const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

const { page, pageSize } = paging(12);

export const siteSearch = { q: text(), kind: oneOf(KIND_NAMES), page, pageSize };

export const searchAddress = (q: string, kind?: string): string =>
  `/search?${new URLSearchParams({ q, ...(kind && { kind }) }).toString()}`;
