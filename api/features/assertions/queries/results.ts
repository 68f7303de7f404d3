import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';

/** The live assertions of those whose released result is a fail, or has other credits. */
export function findContradicted(
  { db }: Context,
  enrollmentIds: readonly string[],
): Promise<{ id: string; activityId: string; enrollmentId: string }[]> {
  return db
    .selectFrom('assertions')
    .innerJoin('results', 'results.enrollmentId', 'assertions.enrollmentId')
    .select(['id', 'activityId', 'results.enrollmentId'])
    .where(among('results.enrollment_id', enrollmentIds))
    .where('revokedAt', 'is', null)
    .where('releasedAt', 'is not', null)
    .where(sql<boolean>`(not is_passed or credits <> coalesce(ects_credits, 0))`)
    .execute();
}
