import { LIMITS } from './limits.ts';

export function searchWordsOf(search: string): string[] {
  return [...new Set(search.normalize().split(/\s+/).filter(Boolean))].slice(0, LIMITS.searchWords);
}
