import { actionsOf, CHANGE_KINDS } from '#domain/changes/vocabulary.ts';
import { addDays, type CalendarDate } from '#domain/platform/time.ts';
import type { AuditPageQuery$variables } from '#web/__generated__/AuditPageQuery.graphql.ts';
import {
  calendarDate,
  idOf,
  oneOf,
  type Parser,
  type SearchOf,
  text,
} from '#web/platform/routing/search.ts';
import { position } from './position.ts';

const PAGE_SIZE = 10;

const actorId: Parser<string | undefined> = (given) =>
  idOf('User')(given) ?? idOf('ServiceKey')(given);

export const auditSearch = {
  actorId,
  kind: oneOf(CHANGE_KINDS),
  action: oneOf(actionsOf()),
  itemId: text(),
  from: calendarDate,
  to: calendarDate,
  page: position,
};

export type AuditSearch = SearchOf<typeof auditSearch>;

/** In the reader's zone, in which the entries' times are shown. */
const startOf = (day: CalendarDate): string => new Date(`${day}T00:00`).toISOString();

/** The API takes no moment outside these, and the log holds none. */
const isInRange = (day?: CalendarDate): day is CalendarDate =>
  day !== undefined && day > '1900-01-01' && day < '2999-12-31';

export function auditVariables(search: AuditSearch): AuditPageQuery$variables {
  const { page, from, to, itemId, ...filter } = search;
  return {
    ...page,
    [page?.before ? 'last' : 'first']: PAGE_SIZE,
    actorIds: filter.actorId ? [filter.actorId] : [],
    filter: {
      ...filter,
      itemId: itemId?.trim() || undefined,
      from: isInRange(from) ? startOf(from) : undefined,
      until: isInRange(to) ? startOf(addDays(to, 1)) : undefined,
    },
  };
}
