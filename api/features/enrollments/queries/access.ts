import { sql } from 'kysely';
import { equals } from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { userIdOf } from '#domain/access/actor.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import { activityTies } from '../../activities/queries/access.ts';
import { isHomeStudentOf } from '../../users/queries.ts';

/** For queries that join `enrollments` and `activities`. */
export const enrollmentAccess = policySql(enrollmentPolicy, (actor) => ({
  ...activityTies(actor),
  applicant: equals('enrollments.applicant_id', userIdOf(actor)),
  homeStudent: isHomeStudentOf(actor, 'enrollments.applicant_id'),
  other: sql<boolean>`not ${equals('enrollments.applicant_id', userIdOf(actor))}`,
}));
