import { type EntityKind, kindOfId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { SORT_DIRECTIONS, type SortDirection } from '#domain/platform/vocabulary.ts';

/** Reads one search value from all that the address gives for its name. Junk gives the default. */
export type Parser<Value> = (given: string[]) => Value;
export type Parsers = Record<string, Parser<unknown>>;
export type SearchOf<Of extends Parsers> = { [Name in keyof Of]: ReturnType<Of[Name]> };

export function parseSearch<Of extends Parsers>(
  parsers: Of,
  search: URLSearchParams,
): SearchOf<Of> {
  return Object.fromEntries(
    Object.entries(parsers).map(([name, parse]) => [name, parse(search.getAll(name))]),
  ) as SearchOf<Of>;
}

export function text(maxLength: number = LIMITS.searchPattern): Parser<string | undefined> {
  return ([given = '']) =>
    given.length > maxLength || /[\p{Cc}\p{Cs}]/u.test(given) ? undefined : given || undefined;
}

export function integer(
  fallback: number,
  { min, max }: { min: number; max: number },
): Parser<number> {
  return ([given = '']) =>
    /^\d+$/.test(given) && Number(given) >= min && Number(given) <= max ? Number(given) : fallback;
}

export const flag: Parser<true | undefined> = ([given]) => given === 'true' || undefined;

/** Ignores case, which also reads `Mooc` as `MOOC`. */
export function oneOf<Value extends string>(values: readonly Value[]): Parser<Value | undefined> {
  return ([given]) => values.find((value) => value.toLowerCase() === given?.toLowerCase());
}

export function idOf(kind: EntityKind): Parser<string | undefined> {
  return ([given = '']) => (kindOfId(given) === kind ? given : undefined);
}

export const calendarDate: Parser<string | undefined> = ([given = '']) => {
  const isDay =
    /^(19|2\d)\d\d-\d\d-\d\d$/.test(given) && new Date(given).toJSON()?.startsWith(given);
  return isDay ? given : undefined;
};

export function orElse<Value>(
  parse: Parser<Value | undefined>,
  fallback: NoInfer<Value>,
): Parser<Value> {
  return (given) => parse(given) ?? fallback;
}

/** Takes `a=x&a=y`, `a=x,y` and `a=["x","y"]`. A list with nothing valid in it is unset. */
export function listOf<Value>(parse: Parser<Value | undefined>): Parser<Value[] | undefined> {
  return (given) => {
    const words = new Set(given.flatMap((each) => each.match(/\w+/g) ?? []));
    const values = [...words].flatMap((word) => parse([word]) ?? []).slice(0, LIMITS.batchSize);
    return values.length > 0 ? values : undefined;
  };
}

export function paging(pageSize: number): {
  page: Parser<number>;
  pageSize: Parser<number>;
  sortDirection: Parser<SortDirection | undefined>;
} {
  return {
    page: integer(1, { min: 1, max: LIMITS.pageNumber }),
    pageSize: integer(pageSize, { min: 1, max: LIMITS.pageSize }),
    sortDirection: oneOf(SORT_DIRECTIONS),
  };
}

/** An address to go to afterwards, which must be within the site. */
export const sitePath: Parser<string> = ([given = '']) => {
  const base = 'https://site.invalid';
  if (!given.startsWith('/') || !URL.canParse(given, base)) return '';
  const { origin, pathname, search, hash } = new URL(given, base);
  return origin === base && !pathname.startsWith('//') ? pathname + search + hash : '';
};

type PagingName = 'page' | 'pageSize' | 'sortField' | 'sortDirection';

/** The variables of a list query: paging and sorting by name, and all other values as its filter. */
export function listVariables<Search extends Partial<Record<PagingName, unknown>>>(
  search: Search,
): Pick<Search, PagingName & keyof Search> & { filter: Omit<Search, PagingName> } {
  const { page, pageSize, sortField, sortDirection, ...filter } = search;
  return { ...({ page, pageSize, sortField, sortDirection } as Search), filter };
}
