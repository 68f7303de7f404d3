import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import type { JudgedEnrollment, ReleasedResult } from '#domain/enrollments/guards.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import { PARTICIPANT_STATES, STATE_MEANINGS } from '#domain/enrollments/vocabulary.ts';
import { found, foundOne } from '#domain/platform/errors.ts';
import { findActivities, getActivityLocked } from '../../activities/queries/read.ts';
import { attachmentOf } from '../../files/addresses.ts';
import { fileSummary } from '../../files/queries.ts';
import { type Movable, situationOf } from '../situation.ts';
import { enrollmentAccess } from './access.ts';
import { HOME_CONFIRMATION } from './confirmation.ts';
import { HAS_RESULTS, RELEASED_RESULT } from './result.ts';
import { findWaitingPositions } from './waiting-list.ts';

export interface EnrollmentRecord extends Enrollment, Movable {
  /** Those of its live assertion, which may differ from the ones recorded beforehand. */
  issuedGrades: SdgGrade[] | null;
  releasedResult: ReleasedResult | null;
  /** What the policy and the lifecycle judge. */
  situation: JudgedEnrollment & {
    traits: TraitOf<typeof enrollmentPolicy>[];
    version: number;
  };
}

const UNSEEN_APPLICATION = { reason: null, notes: null, file: null, rejectionReason: null };

const IS_SCORED = sql<boolean>`exists (select from scores where enrollment_id = enrollments.id)`;

const readEnrollments = batchRead(({ db, actor }, ids) =>
  db
    .selectFrom('enrollments')
    .innerJoin('activities', 'activities.id', 'enrollments.activityId')
    .innerJoin('users', 'users.id', 'enrollments.applicantId')
    .leftJoin('badges', 'badges.activityId', 'activities.id')
    .leftJoin('assertions', (join) =>
      join.onRef('assertions.enrollmentId', '=', 'enrollments.id').on('revokedAt', 'is', null),
    )
    .selectAll('enrollments')
    .select([
      'users.email as applicantEmail',
      'users.studentNumber',
      'assertions.id as assertionId',
      'assertions.grades as issuedGrades',
      'badges.status as badgeStatus',
    ])
    .select(fileSummary('enrollments.file_id').as('file'))
    .select([HOME_CONFIRMATION.as('homeConfirmation'), IS_SCORED.as('isScored')])
    .select([RELEASED_RESULT.as('releasedResult'), HAS_RESULTS.as('hasResults')])
    .select(enrollmentAccess.traits(actor).as('traits'))
    .where(among('enrollments.id', ids))
    .where(enrollmentAccess.visibleTo(actor)),
);

export async function findEnrollments(
  ctx: Context,
  ids: readonly string[],
): Promise<EnrollmentRecord[]> {
  const { actor, clock } = ctx;
  const rows = await readEnrollments(ctx, ids);
  const activities = await findActivities(ctx, [
    ...new Set(rows.map(({ activityId }) => activityId)),
  ]);
  const positionOf = await findWaitingPositions(ctx, rows);
  const activityById = new Map(activities.map((activity) => [activity.id, activity]));

  const now = clock.now();
  return rows.map((row) => {
    const activity = found(activityById.get(row.activityId));
    const situation = {
      ...situationOf({ ...row, activity }, now),
      version: row.version,
      traits: row.traits,
      hasApprovedBadge: row.badgeStatus === 'Approved',
      hasApplied: row.termsVersion !== null,
      isScored: row.isScored,
      hasResults: row.hasResults,
      releasedResult: row.releasedResult,
    };
    const allowedActions = enrollmentPolicy.allowedActions(actor, situation);
    const acceptedTerms = row.termsVersion !== null;
    // Anyone can be invited, so an invitation alone must not reveal an address.
    const isOnlyInvited = !acceptedTerms && !PARTICIPANT_STATES.includes(row.state);
    const knowsAddress =
      row.traits.includes('applicant') ||
      allowedActions.includes('followForHome') ||
      (actor.kind === 'service' && row.traits.includes('homeStudent'));
    const may = (action: (typeof allowedActions)[number]): boolean =>
      allowedActions.includes(action);
    const isStranger = isOnlyInvited && !knowsAddress;
    const { homeConfirmation: word } = row;
    return {
      ...row,
      applicantEmail: may('viewAddress') && !isStranger ? row.applicantEmail : null,
      studentNumber: may('viewStudentNumber') && !isStranger ? row.studentNumber : null,
      studyLevel: isStranger ? null : row.studyLevel,
      homeConfirmation: word && { ...word, reason: may('viewApplication') ? word.reason : null },
      isQuotaFull: situation.share?.isFull ?? false,
      acceptedTerms,
      activity,
      situation,
      waitingPosition: positionOf(row),
      status: STATE_MEANINGS[row.state].status,
      applicantStatus: STATE_MEANINGS[row.state].applicant,
      file: row.file && attachmentOf(ctx, row.file),
      organiserNotes: may('annotate') ? row.organiserNotes : null,
      notesVersion: may('annotate') ? row.notesVersion : null,
      grades: may('manage') ? row.grades : null,
      ...(!may('viewApplication') && UNSEEN_APPLICATION),
      allowedActions,
    };
  });
}

export async function getEnrollment(ctx: Context, id: string): Promise<EnrollmentRecord> {
  return foundOne(await findEnrollments(ctx, [id]));
}

/** Locks the activity, so that its places are counted and given by one request at a time. */
export async function getEnrollmentLocked(ctx: Context, id: string): Promise<EnrollmentRecord> {
  const row = await ctx.db
    .selectFrom('enrollments')
    .select('activityId')
    .where('id', '=', id)
    .executeTakeFirst();
  await getActivityLocked(ctx, found(row).activityId);
  return getEnrollment(ctx, id);
}

/** The activities of those enrollments that the actor manages. */
export async function findManagedActivityIds(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<string[]> {
  const rows = await db
    .selectFrom('enrollments')
    .innerJoin('activities', 'activities.id', 'enrollments.activityId')
    .select('activityId')
    .distinct()
    .where(among('enrollments.id', ids))
    .where(enrollmentAccess.allows(actor, 'manage'))
    .execute();
  return rows.map(({ activityId }) => activityId);
}

export function findVisibleEnrollmentIds(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<{ id: string }[]> {
  return db
    .selectFrom('enrollments')
    .innerJoin('activities', 'activities.id', 'enrollments.activityId')
    .select('enrollments.id')
    .where(among('enrollments.id', ids))
    .where(enrollmentAccess.visibleTo(actor))
    .execute();
}
