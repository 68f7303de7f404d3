import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { ENROLLMENT_STATES, STATE_MEANINGS } from '#domain/enrollments/vocabulary.ts';
import { MOTIVATIONS } from '../../demo/content/formats.ts';
import type { Plan } from '../plan.ts';
import { chance, idOf, N, oneOf } from './chance.ts';
import { studentIn } from './people.ts';

const OWNER_STATUSES = ENROLLMENT_STATES.map((state) => STATE_MEANINGS[state].owner ?? 'Pending');

/** Rows are stored in the order of their dates, as real ones are, and not together by activity. */
export async function insertEnrollments({ db }: Context, plan: Plan): Promise<void> {
  const own = sql`n * 1000000::bigint + place`;
  const luck = chance('outcome', own);
  const applicant = studentIn(plan, { kind: 'activity', number: N, size: sql`size` }, sql`place`);
  await sql`
    with applications as (
      select n, size, place, places, has_badge,
        opened_at + least(interval '29 days', ${plan.now}::timestamptz - opened_at) * (place / (size + 1.0)) as applied_at,
        case
          when place > places then case phase when 'open' then 'Waiting' else 'NotSelected' end
          when phase = 'past' then
            case when ${luck} < 0.8 then 'Participated' when ${luck} < 0.9 then 'Absent' else 'Withdrawn' end
          when is_automatic or ${luck} < 0.3 then 'Enrolled'
          when ${luck} < 0.9 then 'Applied' else 'Rejected' end as outcome
      from seeded_activities, generate_series(1, size) as place),
    judged as (
      select *, case
        when row_number() over (order by has_badge and outcome = 'Participated' desc, ${chance('award', own)}, n, place)
          <= ${plan.assertions} then 'Awarded' else outcome end as state
      from applications order by applied_at)
    insert into enrollments (id, activity_id, applicant_id, state, owner_status, reason, terms_version,
      waiting_rank, applied_at, home_institution_id)
    select ${idOf('Enrollment', own)}, ${idOf('Activity')}, ${applicant}, state,
      (${OWNER_STATUSES}::text[])[array_position(${ENROLLMENT_STATES}::text[], state)],
      ${oneOf(MOTIVATIONS, 'reason', own)}, 1, case state when 'Waiting' then place - places end, applied_at,
      (select institution_id from users where users.id = ${applicant})
    from judged`.execute(db);

  await sql`
    insert into notifications (id, recipient_id, type, subject_id, created_at)
    select ${idOf('Notification', sql`id`)}, applicant_id, 'ApplicationWaitlisted', id, applied_at
    from enrollments where state = 'Waiting'`.execute(db);
}
