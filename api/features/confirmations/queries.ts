import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, type Condition } from '#api/platform/db/conditions.ts';
import {
  BLOCKING_CONFIRMATIONS,
  CANDIDATE_STATES,
  type ConfirmationStatus,
} from '#domain/enrollments/vocabulary.ts';
import { after, DAY } from '#domain/platform/time.ts';

const REMINDER_DAYS = 5;

export interface Request {
  enrollmentId: string;
  homeInstitutionId: string;
}

/** The host's own people skip it, and so does someone who has no university to ask. */
const IS_NEEDED = sql<boolean>`needs_home_confirmation and application_flow <> 'AutoEnrollment'
  and home_institution_id <> provider_id`;
const ENROLLMENTS = sql`enrollments join activities on activities.id = enrollments.activity_id`;

/** Opens a confirmation for those of some candidates who need one and have none. */
export async function openConfirmations(
  { db, clock }: Context,
  which: Condition,
): Promise<Request[]> {
  const { rows } = await sql<Request>`
    with opened as (
      insert into home_confirmations (enrollment_id, applicant_id, status, remind_at)
      select enrollments.id, applicant_id, 'Pending', ${after(clock.now(), REMINDER_DAYS * DAY)}::timestamptz
      from ${ENROLLMENTS} where ${which} and ${among('state', CANDIDATE_STATES)} and ${IS_NEEDED}
      on conflict do nothing returning enrollment_id)
    select enrollment_id, home_institution_id from opened join enrollments on id = enrollment_id`.execute(
    db,
  );
  return rows;
}

export async function deleteConfirmation({ db }: Context, enrollmentId: string): Promise<void> {
  await db.deleteFrom('homeConfirmations').where('enrollmentId', '=', enrollmentId).execute();
}

/** Those that stand in the way, although the activity no longer asks for them. */
export async function deleteNeedless({ db }: Context, activityId: string): Promise<void> {
  await sql`
    delete from home_confirmations using ${ENROLLMENTS}
    where enrollments.id = enrollment_id and activities.id = ${activityId}
      and ${among('home_confirmations.status', BLOCKING_CONFIRMATIONS)} and (${IS_NEEDED}) is not true`.execute(
    db,
  );
}

export async function settleConfirmation(
  { db, clock }: Context,
  enrollmentId: string,
  outcome: { status: ConfirmationStatus; reason: string | null },
): Promise<void> {
  await db
    .updateTable('homeConfirmations')
    .set({ ...outcome, decidedAt: clock.now(), remindAt: null })
    .where('enrollmentId', '=', enrollmentId)
    .execute();
}

/** Says whether there was a confirmation to waive. */
export async function waiveForInvited(
  { db, clock }: Context,
  enrollmentId: string,
): Promise<boolean> {
  const { rows } = await sql`
    insert into home_confirmations (enrollment_id, applicant_id, status, decided_at)
    select enrollments.id, applicant_id, 'Waived', ${clock.now()}::timestamptz
    from ${ENROLLMENTS} where enrollments.id = ${enrollmentId} and ${IS_NEEDED}
    on conflict (enrollment_id) do update
      set status = 'Waived', reason = null, decided_at = excluded.decided_at, remind_at = null
      where ${among('home_confirmations.status', BLOCKING_CONFIRMATIONS)}
    returning true`.execute(db);
  return rows.length > 0;
}

/** Each is given once, and only if its application is still undecided. */
export async function takeOverdue({ db, clock }: Context): Promise<Request[]> {
  const { rows } = await sql<Request>`
    with due as (update home_confirmations set remind_at = null where remind_at <= ${clock.now()} returning enrollment_id)
    select enrollment_id, home_institution_id from due join enrollments on id = enrollment_id
    where ${among('state', CANDIDATE_STATES)} and home_institution_id is not null`.execute(db);
  return rows;
}
