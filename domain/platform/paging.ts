import { z } from 'zod';
import { type Endpoint, readEndpoint } from './endpoint.ts';
import { enumOf, id } from './fields.ts';
import { LIMITS } from './limits.ts';
import { SORT_DIRECTIONS } from './vocabulary.ts';

export const DEFAULT_PAGE_SIZE = 20;

const pageSize = z.int().min(0).max(LIMITS.pageSize).optional();
const cursor = z.string().max(LIMITS.token).optional();

export const pagingInput = z.object({
  first: pageSize.describe(`Take this many from the start. ${DEFAULT_PAGE_SIZE} by default.`),
  after: cursor.describe('Start after this cursor.'),
  last: pageSize.describe('Take this many from the end, in place of `first`.'),
  before: cursor.describe('End before this cursor.'),
  page: z
    .int()
    .min(1)
    .max(LIMITS.pageNumber)
    .optional()
    .describe('A numbered page of `first` items, from 1. Not with cursors or `last`.'),
  sortDirection: enumOf('SortDirection', SORT_DIRECTIONS, 'Which way a list runs.')
    .optional()
    .describe('By default names run from A to Z and dates from the newest.'),
  withTotal: z.boolean().optional().describe('Whether to count every match.'),
});

export const byCreationDate = enumOf(
  'DateSortField',
  ['CreationDate'],
  'The only order of a list.',
).default('CreationDate');

export type Paging = z.infer<typeof pagingInput>;

export interface Page<Node> {
  edges: { cursor: string; node: Node }[];
  hasPreviousPage: boolean;
  hasNextPage: boolean;
  /** Null unless `withTotal` was set. */
  totalCount: number | null;
}

function pageOf<Node>(node: z.ZodType<Node>): z.ZodType<Page<Node>> {
  return z.object({
    edges: z.array(z.object({ cursor: z.string(), node })),
    hasPreviousPage: z.boolean(),
    hasNextPage: z.boolean(),
    totalCount: z.int().nullable().describe('Null unless `withTotal` was set.'),
  });
}

interface ListDefinition<Filter extends z.ZodRawShape, Sort extends z.ZodType, Node> extends Pick<
  Endpoint,
  'path' | 'summary' | 'access' | 'keyScopes'
> {
  filter: z.ZodObject<Filter>;
  sortField: Sort;
  node: z.ZodType<Node>;
}

type ListShape<Filter, Sort> = Filter & typeof pagingInput.shape & { sortField: Sort };

export type ListEndpoint<Filter extends z.ZodRawShape, Sort extends z.ZodType, Node> = Endpoint<
  z.ZodObject<ListShape<Filter, Sort>>,
  z.ZodType<Page<Node>>
> &
  ListDefinition<Filter, Sort, Node>;

export function listEndpoint<Filter extends z.ZodRawShape, Sort extends z.ZodType, Node>(
  definition: ListDefinition<Filter, Sort, Node>,
): ListEndpoint<Filter, Sort, Node> {
  const { filter, sortField, node } = definition;
  const input = z.object({ ...filter.shape, ...pagingInput.shape, sortField });
  return { ...definition, ...readEndpoint({ ...definition, input, output: pageOf(node) }) };
}

const parentIds = z.array(id.regex(/^\w{1,64}$/)).max(LIMITS.batchSize);

export type ListByParentEndpoint<
  Filter extends z.ZodRawShape,
  Sort extends z.ZodType,
  Node,
> = Endpoint<
  z.ZodObject<ListShape<Filter, Sort> & { parentIds: typeof parentIds }>,
  z.ZodArray<z.ZodType<Page<Node>>>
> &
  ListDefinition<Filter, Sort, Node>;

/** The same list for many parents in one call, answering with a page for each, in their order. */
export function listByParentEndpoint<Filter extends z.ZodRawShape, Sort extends z.ZodType, Node>(
  list: ListEndpoint<Filter, Sort, Node>,
  naming: Pick<Endpoint, 'path' | 'summary'>,
): ListByParentEndpoint<Filter, Sort, Node> {
  const input = z.object({ ...list.input.shape, parentIds });
  return { ...list, ...naming, input, output: z.array(list.output) };
}
