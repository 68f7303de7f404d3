import type { Params } from 'react-router';
import { paging, type SearchOf, text } from '#web/platform/routing/search.ts';

export const registerSearch = { ...paging(25), namePattern: text() };
export const doorSearch = { ...registerSearch, ...paging(10), occasionId: text() };

type Search = Pick<SearchOf<typeof registerSearch>, 'page' | 'pageSize' | 'namePattern'>;

export function registerVariables(
  { page, pageSize, namePattern }: Search,
  { id = '' }: Params,
): Search & { id: string } {
  return { id, page, pageSize, namePattern };
}
