import { type RawBuilder, sql } from 'kysely';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { DEFAULT_PAGE_SIZE, type Page, type Paging } from '#domain/platform/paging.ts';
import { allOf } from './conditions.ts';
import { decodeCursor, encodeCursor, type KeyType, type Position } from './cursor.ts';

export interface Sort {
  /** The sort field's name in the contract. */
  name: string;
  /** The column to sort by. It must not be null in any listed row. */
  key: RawBuilder<unknown>;
  keyType: KeyType;
  isDescendingByDefault: boolean;
}

/** The part of a sorted list that a request asks for, over a relation named `listed`. */
export interface PageWindow {
  bounds: RawBuilder<boolean>;
  orderAndLimit: RawBuilder<unknown>;
  /** Makes the page from the rows that the window selected, leaving out any that have gone since. */
  toPage<Node>(rows: Position[], nodes: Map<string, Node>, totalCount: number | null): Page<Node>;
}

function refuseContradictions({ first, last, page, after, before }: Paging): void {
  if (first !== undefined && last !== undefined)
    throw new Refusal(problem('INVALID_VALUE', 'last'));
  if (page !== undefined && (last ?? after ?? before) !== undefined) {
    throw new Refusal(problem('INVALID_VALUE', 'page'));
  }
}

export function pageWindow(sort: Sort, paging: Paging): PageWindow {
  refuseContradictions(paging);
  const { first, last, page = 1, after, before, sortDirection } = paging;
  const isDescending = sortDirection ? sortDirection === 'Descending' : sort.isDescendingByDefault;
  const isFromEnd = last !== undefined;
  const size = last ?? first ?? DEFAULT_PAGE_SIZE;
  const order = `${sort.name}${isDescending ? '-' : '+'}`;

  const beyond = (cursor: string, field: 'after' | 'before'): RawBuilder<boolean> => {
    const { key, id } = decodeCursor(cursor, { order, keyType: sort.keyType, field });
    const operator = sql.raw((field === 'after') === isDescending ? '<' : '>');
    return sql`(listed.key, listed.id) ${operator} (${key}::${sql.raw(sort.keyType)}, ${id})`;
  };
  const direction = sql.raw(isDescending === isFromEnd ? 'asc' : 'desc');

  return {
    bounds: allOf(
      after !== undefined && beyond(after, 'after'),
      before !== undefined && beyond(before, 'before'),
    ),
    // One row more than the page holds tells whether another page follows. A prepared statement is
    // planned without its parameters, so the size is part of the text.
    orderAndLimit: sql`order by listed.key ${direction}, listed.id ${direction}
      limit ${sql.lit(size + 1)} ${page > 1 ? sql`offset ${(page - 1) * size}` : sql``}`,
    toPage(rows, nodes, totalCount) {
      const hasMore = rows.length > size;
      const edges = rows.slice(0, size).flatMap((row) => {
        const node = nodes.get(row.id);
        return node ? [{ cursor: encodeCursor(order, row), node }] : [];
      });
      return {
        edges: isFromEnd ? edges.toReversed() : edges,
        hasPreviousPage: (isFromEnd && hasMore) || after !== undefined || page > 1,
        hasNextPage: (!isFromEnd && hasMore) || before !== undefined,
        totalCount,
      };
    },
  };
}
