import { sql } from 'kysely';
import { equals } from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { userIdOf } from '#domain/access/actor.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import { CONFIRMATION_STATUSES } from '#domain/enrollments/vocabulary.ts';
import { activityTies, isReviewer, keyTraits } from '../../activities/queries/access.ts';
import { isHomeStudentOf } from '../../users/queries.ts';
import { hasConfirmation } from './confirmation.ts';

/** For queries that join `enrollments` and `activities`. */
export const enrollmentAccess = policySql(enrollmentPolicy, (actor) => ({
  ...activityTies(actor),
  ...keyTraits(actor),
  applicant: equals('enrollments.applicant_id', userIdOf(actor)),
  // A key follows its institution's people as they move. An officer answers for whoever applied from there.
  homeStudent:
    actor.kind === 'user'
      ? equals('enrollments.home_institution_id', actor.institutionId)
      : isHomeStudentOf(actor, 'enrollments.applicant_id'),
  homeAsked: hasConfirmation(CONFIRMATION_STATUSES),
  reviewer: isReviewer(actor, 'enrollments.activity_id'),
  applied: sql<boolean>`enrollments.terms_version is not null`,
  other: sql<boolean>`not ${equals('enrollments.applicant_id', userIdOf(actor))}`,
}));
