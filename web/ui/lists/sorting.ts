import type { SortDirection } from '#domain/platform/vocabulary.ts';

/** Unless told, dates run from the newest, scores from the best, and all else ascends. */
export function directionOf(search: {
  sortField: string;
  sortDirection?: SortDirection;
}): SortDirection {
  return (
    search.sortDirection ??
    (/Date$|^Newest|^Score$|^Relevance$/.test(search.sortField) ? 'Descending' : 'Ascending')
  );
}

export const oppositeOf = (direction: SortDirection): SortDirection =>
  direction === 'Ascending' ? 'Descending' : 'Ascending';
