import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, equals } from '#api/platform/db/conditions.ts';
import { readAsTyped } from '#api/platform/db/ranked-search.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { SavedSearch, WatchedFilter } from '#domain/saves/contract.ts';
import { finderPathOf } from '#domain/saves/vocabulary.ts';
import { matching } from '../../activities/queries/filter.ts';

/** A catalogue import must not flood an inbox. The search's own page lists them all. */
const MOST_MATCHES = 20;

export async function findSavedSearches(
  { db, actor }: Context,
  ids?: readonly string[],
): Promise<SavedSearch[]> {
  const rows = await db
    .selectFrom('savedSearches')
    .selectAll()
    .where(allOf(equals('user_id', userIdOf(actor)), ids && among('id', ids)))
    .orderBy('savedAt', 'desc')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, path: finderPathOf(row.filter) }));
}

export async function upsertSearch(
  { db, clock }: Context,
  { filter, ...search }: { id: string; userId: string; name: string; filter: WatchedFilter },
): Promise<void> {
  const savedAt = clock.now();
  await db
    .insertInto('savedSearches')
    .values({ ...search, filter: JSON.stringify(filter), savedAt, checkedUpTo: savedAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name: search.name }))
    .execute();
}

export async function deleteSearchRow({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('savedSearches').where('id', '=', id).execute();
}

export interface DueSearches {
  userId: string;
  /** For each of their searches, the span of publication that it has not seen. */
  spans: { id: string; from: Instant; to: Instant }[];
}

/** Those that an activity published by `upTo` is newer than. Each span is given once. */
export async function claimDueSearches(
  { db }: Context,
  upTo: Instant,
  people: number,
): Promise<DueSearches[]> {
  const { rows } = await sql<DueSearches>`
    with latest as (
      select coalesce(published_at, created_at) as moment from activities
      where status = 'Approved' and coalesce(published_at, created_at) <= ${upTo} order by 1 desc limit 1),
    due as (
      select id, checked_up_to from saved_searches, latest
      where checked_up_to < moment and user_id in (
        select distinct user_id from saved_searches, latest where checked_up_to < moment limit ${people})
      for update of saved_searches skip locked),
    claimed as (
      update saved_searches set checked_up_to = moment from due, latest where due.id = saved_searches.id
      returning user_id, json_build_object('id', due.id, 'from', due.checked_up_to, 'to', moment) as span)
    select user_id, json_agg(span) as spans from claimed group by user_id`.execute(db);
  return rows;
}

/** What the actor's search finds among the activities published in a span, and they have not been told of. */
export async function findNewMatches(
  ctx: Context,
  { id, from, to }: DueSearches['spans'][number],
): Promise<string[]> {
  const { db, actor } = ctx;
  const saved = await db
    .selectFrom('savedSearches')
    .select('filter')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!saved) return [];
  // Words that match nothing yet are what someone is waiting for, and no typo.
  const reading = saved.filter.search ? await readAsTyped(db, saved.filter.search) : undefined;
  const { rows } = await sql<{ id: string }>`
    select id from activities
    where coalesce(published_at, created_at) > ${from} and coalesce(published_at, created_at) <= ${to}
      and cancelled_at is null and ${matching(ctx, saved.filter, reading)}
      and id not in (select subject_id from notifications
        where ${equals('recipient_id', userIdOf(actor))} and type = 'SavedSearchMatched' and created_at > ${from})
    order by published_at desc limit ${MOST_MATCHES}`.execute(db);
  return rows.map((row) => row.id);
}
