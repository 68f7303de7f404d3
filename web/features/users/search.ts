import { LIMITS } from '#domain/platform/limits.ts';
import { SORT_DIRECTIONS } from '#domain/platform/vocabulary.ts';
import { USER_STATUSES } from '#domain/users/vocabulary.ts';
import { idOf, integer, listOf, oneOf, type Parser, text } from '#web/platform/routing/search.ts';

/** `{"page":0,"pageSize":10}`: unlike every other list, this one counts its pages from 0. */
const pagination: Parser<{ page: number; pageSize: number }> = ([given = '']) => {
  const valueOf = (name: string): string[] => [
    new RegExp(`"${name}": ?(\\d+) ?[,}]`).exec(given)?.[1] ?? '',
  ];
  return {
    page: integer(0, { min: 0, max: LIMITS.pageNumber - 1 })(valueOf('page')),
    pageSize: integer(10, { min: 1, max: LIMITS.pageSize })(valueOf('pageSize')),
  };
};

export const usersSearch = {
  namePattern: text(),
  institutions: listOf(idOf('Institution')),
  status: oneOf(USER_STATUSES),
  sortDirection: oneOf(SORT_DIRECTIONS),
  pagination,
};
