import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import type { EnrollmentSituation } from '#domain/enrollments/lifecycle.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import { PARTICIPANT_STATES, STATE_MEANINGS } from '#domain/enrollments/vocabulary.ts';
import { found, foundOne } from '#domain/platform/errors.ts';
import { findActivities, getActivityLocked } from '../../activities/queries/read.ts';
import { attachmentOf } from '../../files/addresses.ts';
import { fileSummary } from '../../files/queries.ts';
import { type Movable, situationOf } from '../situation.ts';
import { enrollmentAccess } from './access.ts';
import { findWaitingPositions } from './waiting-list.ts';

export interface EnrollmentRecord extends Enrollment, Movable {
  /** Those of its live assertion, which may differ from the ones recorded beforehand. */
  issuedGrades: SdgGrade[] | null;
  /** What the policy and the lifecycle judge. */
  situation: EnrollmentSituation & {
    traits: TraitOf<typeof enrollmentPolicy>[];
    version: number;
    hasApprovedBadge: boolean;
  };
}

const UNSEEN_APPLICATION = { reason: null, notes: null, file: null, rejectionReason: null };

export async function findEnrollments(
  ctx: Context,
  ids: readonly string[],
): Promise<EnrollmentRecord[]> {
  const { db, actor, clock } = ctx;
  const rows = await db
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
      'assertions.id as assertionId',
      'assertions.grades as issuedGrades',
      'badges.status as badgeStatus',
    ])
    .select(fileSummary('enrollments.file_id').as('file'))
    .select(enrollmentAccess.traits(actor).as('traits'))
    .where(among('enrollments.id', ids))
    .where(enrollmentAccess.visibleTo(actor))
    .execute();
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
    };
    const allowedActions = enrollmentPolicy.allowedActions(actor, situation);
    const acceptedTerms = row.termsVersion !== null;
    // Anyone can be invited, so an invitation alone must not reveal an address.
    const isOnlyInvited = !acceptedTerms && !PARTICIPANT_STATES.includes(row.state);
    const knowsAddress = row.traits.includes('applicant') || row.traits.includes('homeStudent');
    return {
      ...row,
      applicantEmail: isOnlyInvited && !knowsAddress ? null : row.applicantEmail,
      acceptedTerms,
      activity,
      situation,
      waitingPosition: positionOf(row),
      status: STATE_MEANINGS[row.state].status,
      applicantStatus: STATE_MEANINGS[row.state].applicant,
      file: row.file && attachmentOf(ctx, row.file),
      organiserNotes: allowedActions.includes('annotate') ? row.organiserNotes : null,
      notesVersion: allowedActions.includes('annotate') ? row.notesVersion : null,
      grades: allowedActions.includes('manage') ? row.grades : null,
      ...(!allowedActions.includes('viewApplication') && UNSEEN_APPLICATION),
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
