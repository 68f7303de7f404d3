import { LIMITS } from '#domain/platform/limits.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';

export interface PageRequest {
  pageSize: number;
  pageNumber: number;
}

/** Every page size that is more than the API's is a multiple of this. */
const PART_SIZE = 50;

function pageOf({ pageSize, pageNumber }: PageRequest, items: object[], total: number): object {
  const totalPages = Math.ceil(total / pageSize);
  return {
    pageSize,
    pageNumber,
    hasPreviousPage: pageNumber > 1,
    hasNextPage: pageNumber < totalPages,
    totalPages,
    items,
  };
}

export function pageFromList(request: PageRequest, all: object[]): object {
  const start = (request.pageNumber - 1) * request.pageSize;
  return pageOf(request, all.slice(start, start + request.pageSize), all.length);
}

export async function pageFromApi<Item>(
  request: PageRequest,
  read: (paging: Paging) => Promise<Page<Item>>,
  map: (item: Item) => object,
): Promise<object> {
  const { pageSize, pageNumber } = request;
  const first = pageSize > LIMITS.pageSize ? PART_SIZE : pageSize;
  const count = pageSize / first;
  const parts = await Promise.all(
    Array.from({ length: count }, (_, index) =>
      read({ first, page: (pageNumber - 1) * count + index + 1, withTotal: index === 0 }),
    ),
  );
  const items = parts.flatMap(({ edges }) => edges.map(({ node }) => map(node)));
  return pageOf(request, items, parts[0]?.totalCount ?? 0);
}

/** For a list that is known to be short. */
export async function readAll<Item>(
  read: (paging: Paging) => Promise<Page<Item>>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = 1, goesOn = true; goesOn; page += 1) {
    const { edges, hasNextPage } = await read({ first: LIMITS.pageSize, page });
    all.push(...edges.map(({ node }) => node));
    goesOn = hasNextPage;
  }
  return all;
}
