import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { FOLLOWED_KINDS } from '#domain/changes/vocabulary.ts';
import { ID_PREFIXES } from '#domain/platform/ids.ts';

// A trigger notes a ripple when a row changes how something else reads: an applicant's address, say,
// or a place on a waiting list. Commands pay for one row, however far it reaches.

/** An activity's application status follows the clock. One found twice is logged once. */
export async function noteOpeningsAndClosings({ db, clock }: Context): Promise<void> {
  const now = sql`${clock.now()}::timestamptz`;
  const isPassed = (column: string): ReturnType<typeof sql> =>
    sql`${sql.ref(column)} > (select least(checked_at, ${now}) from feed_clock)
      and ${sql.ref(column)} <= (select greatest(checked_at, ${now}) from feed_clock)`;
  await sql`
    with noted as (
      insert into ripples (reach, subject_id) select 'Self', id from activities
      where ${isPassed('window_opens_at')} or ${isPassed('window_closes_at')} or ${isPassed('period_ends_at')}
      returning true)
    update feed_clock set checked_at = ${now}
    where checked_at > ${now} or exists (select from noted)`.execute(db);
}

const of = (reach: string): ReturnType<typeof sql> =>
  sql`any(array(select subject_id from taken where reach = ${sql.lit(reach)}))`;

/**
 * Logs a refresh of each entity that a ripple reaches, unless it has a change that is about to be
 * numbered. Gives the ids of the activities reached that have had quotas.
 */
export async function spreadRipples(
  { db, clock }: Context,
  only?: 'Applicants',
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with taken as (delete from ripples where reach = coalesce(${only ?? null}, reach) returning *),
    students as (select distinct subject_id, former_institution_id from taken where reach = 'Student'),
    queues as (select subject_id, min(from_rank) as from_rank from taken where reach = 'Waiting' group by 1),
    reached (id, former_institution_id) as (
      select subject_id, null from taken where reach in ('Self', 'Awarded')
      union select enrollments.id, former_institution_id from students,
        lateral (select id from enrollments where applicant_id = subject_id offset 0) as enrollments
      union select assertions.id, former_institution_id from students,
        lateral (select id from assertions where holder_id = subject_id offset 0) as assertions
      union select behind.id, null from queues, lateral (
        select id from enrollments
        where activity_id = subject_id and state = 'Waiting' and waiting_rank >= from_rank offset 0) as behind
      union select id, null from enrollments where activity_id = ${of('Applicants')}
      union select id, null from assertions where enrollment_id = ${of('Awarded')}
      union select id, null from badges where activity_id = ${of('Badge')}
      union select id, null from activities where community_id = ${of('Hosted')}
      union select id, null from activities where coordinator_id = ${of('Organiser')}
      union select activity_id, null from co_organisers where user_id = ${of('Organiser')}
      union select activities.id, null from taken join activities
        on subject_id = any(eligible_institution_ids) or strpos(planned_quotas::text, subject_id) > 0
        where reach = 'Named'),
    logged as (
      insert into change_log (type, entity_id, former_institution_id, occurred_at)
      select kinds.type, reached.id, former_institution_id, ${clock.now()}::timestamptz
      from reached join unnest(
          ${FOLLOWED_KINDS.map((kind) => ID_PREFIXES[kind])}::text[],
          ${FOLLOWED_KINDS.map((kind) => `${kind.toLowerCase()}.refreshed`)}::text[]
        ) as kinds (prefix, type) on prefix = left(reached.id, 3)
      where former_institution_id is not null or reached.id in (
        select id from reached except select entity_id from change_log where position is null)
      order by reached.id)
    select id from activities
    where id = any(array(select id from reached where left(id, 3) = ${ID_PREFIXES.Activity}))
      and (planned_quotas <> '[]' or id in (select activity_id from quota_standings))`.execute(db);
  return rows.map(({ id }) => id);
}

/** Keeps which of each activity's quotas are full. Where that has changed, it reaches every applicant. */
export async function noteQuotaStandings(
  { db }: Context,
  standings: readonly { id: string; standing: string }[],
): Promise<void> {
  await sql`
    with changed as (
      insert into quota_standings
      select given.id, given.standing from unnest(${standings.map(({ id }) => id)}::text[],
        ${standings.map(({ standing }) => standing)}::text[]) as given (id, standing)
      on conflict (activity_id) do update set standing = excluded.standing
        where quota_standings.standing <> excluded.standing
      returning activity_id)
    insert into ripples (reach, subject_id) select 'Applicants', activity_id from changed`.execute(
    db,
  );
}
