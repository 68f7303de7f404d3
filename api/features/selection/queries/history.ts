import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { ApplicationEvent } from '#domain/selection/contract.ts';
import { enrollmentAccess } from '../../enrollments/queries/access.ts';

export async function findHistory(
  { db, actor }: Context,
  { enrollmentId }: { enrollmentId: string },
): Promise<ApplicationEvent[]> {
  const latest = await db
    .selectFrom('auditEntries')
    .innerJoin('enrollments', 'enrollments.id', 'auditEntries.entityId')
    .innerJoin('activities', 'activities.id', 'enrollments.activityId')
    .select([sql<string>`split_part(type, '.', 2)`.as('action'), 'occurredAt', 'actorId'])
    .where('entityId', '=', enrollmentId)
    .where(enrollmentAccess.allows(actor, 'annotate'))
    .orderBy('auditEntries.id', 'desc')
    .limit(LIMITS.pageSize)
    .execute();
  return latest.toReversed();
}
