import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import type { Criterion, reviewEndpoints } from '#domain/reviews/contract.ts';
import { getEnrollment, getEnrollmentLocked } from '../enrollments/queries/read.ts';
import { findCommittees } from './queries/committees.ts';
import { upsertScore } from './queries/scores.ts';

function weightedMean(marks: readonly number[], criteria: readonly Criterion[]): number {
  const weighted = criteria.reduce(
    (sum, { weight }, index) => sum + weight * (marks[index] ?? 0),
    0,
  );
  return weighted / criteria.reduce((sum, { weight }) => sum + weight, 0);
}

export async function saveScore(
  ctx: Context,
  { id, expectedVersion, marks, comment = null }: InputOf<typeof reviewEndpoints.score>,
): Promise<Enrollment> {
  const { situation, activityId } = await getEnrollmentLocked(ctx, id);
  enrollmentPolicy.enforce(ctx.actor, 'score', situation, expectedVersion);
  const { criteria } = foundOne(await findCommittees(ctx, [activityId]));
  if (marks.length !== criteria.length) throw new Refusal(problem('INVALID_VALUE', 'marks'));

  const entityId = await upsertScore(ctx, {
    id: newId('Score'),
    enrollmentId: id,
    reviewerId: signedInUser(ctx.actor).userId,
    marks,
    total: weightedMean(marks, criteria),
    comment,
    scoredAt: ctx.clock.now(),
  });
  // Under its own id, so that neither the change feed nor the application's history tells of it.
  await recordChange(ctx, { type: 'score.saved', entityId });
  return getEnrollment(ctx, id);
}
