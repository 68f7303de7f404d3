export const UI_LANGUAGES = ['en', 'ro'] as const;
export type UiLanguage = (typeof UI_LANGUAGES)[number];

export const SORT_DIRECTIONS = ['Ascending', 'Descending'] as const;
export type SortDirection = (typeof SORT_DIRECTIONS)[number];
