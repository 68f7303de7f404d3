import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, equals } from '#api/platform/db/conditions.ts';
import { signedInUser, userIdOf } from '#domain/access/actor.ts';
import { INVOLVED_STATES } from '#domain/enrollments/vocabulary.ts';
import type { AgendaItem } from '#domain/home/contract.ts';
import { isMemberOf } from '../../communities/queries/access.ts';
import { messageAccess, POST_JOINS } from '../../forums/queries/access.ts';
import { IS_IN_PERIOD } from '../../timetable/queries/read.ts';

const SHOWN = { tasks: 5, coming: 3, threads: 5 };

const STARTS_AT = sql`(period_start_date + coalesce(start_time::time, '00:00')) at time zone time_zone`;

const LACKS_ANSWERS = sql`exists (
  select from jsonb_array_elements(questions) as question
  where question @> '{"stage": "PlaceConfirmed", "isRequired": true}'
    and not exists (select from answers where enrollment_id = own.enrollment_id and key = question ->> 'key'))`;

export async function findAgenda({ db, actor, clock }: Context): Promise<AgendaItem[]> {
  const [{ userId }, now] = [signedInUser(actor), clock.now()];
  const { rows } = await sql<AgendaItem>`
    with own as (
      select enrollments.id as enrollment_id, activity_id, state, offer_expires_at
      from enrollments join activities on activities.id = activity_id
      where applicant_id = ${userId} and cancelled_at is null
        and (state = 'Offered' or state = 'Enrolled' and period_ends_at > ${now})),
    tasks as (
      select 'Offer' as kind, activity_id, offer_expires_at as due_at from own
      where state = 'Offered' and offer_expires_at > ${now}
      union all
      select 'Answers', activity_id, ${STARTS_AT} from own join activities on activities.id = activity_id
      where state = 'Enrolled' and ${LACKS_ANSWERS}
      union all
      select 'Draft', activity_id, window_closes_at
      from application_drafts as drafts join activities on activities.id = activity_id
      where applicant_id = ${userId} and cancelled_at is null and window_closes_at > ${now}
        and not exists (select from enrollments where activity_id = activities.id
          and applicant_id = drafts.applicant_id and ${among('state', INVOLVED_STATES)})
      order by due_at, activity_id limit ${SHOWN.tasks}),
    coming as (
      select case when next.starts_at is null then 'Activity' else 'Meeting' end as kind, activity_id,
        coalesce(next.starts_at, ${STARTS_AT}) as due_at
      from own join activities on activities.id = activity_id
        left join lateral (
          select starts_at from meetings where activity_id = activities.id and ends_at > ${now} and ${IS_IN_PERIOD}
          order by starts_at limit 1) as next on true
      where state = 'Enrolled'
      order by due_at, activity_id limit ${SHOWN.coming})
    select *, 0 as part from tasks union all select *, 1 from coming order by part, due_at, activity_id`.execute(
    db,
  );
  return rows;
}

export async function findDiscussionIds({ db, actor }: Context): Promise<string[]> {
  // The latest of each forum first, so that a large community costs no more than a small one.
  const { rows } = await sql<{ id: string }>`
    select latest.id from forums as joined, lateral (
      select messages.id, messages.last_interaction_at from messages ${POST_JOINS}
      where messages.forum_id = joined.id and messages.id = messages.post_id and not messages.is_hidden
        and ${messageAccess.visibleTo(actor)}
      order by messages.last_interaction_at desc limit ${SHOWN.threads}) as latest
    where ${isMemberOf(actor, 'joined.community_id')}
      and joined.community_id not in (
        select community_id from memberships where is_muted and ${equals('user_id', userIdOf(actor))})
    order by latest.last_interaction_at desc limit ${SHOWN.threads}`.execute(db);
  return rows.map(({ id }) => id);
}
