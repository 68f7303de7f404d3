export const SEARCH_KINDS = ['Activity', 'Community', 'Post', 'Article', 'FaqQuestion'] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];
