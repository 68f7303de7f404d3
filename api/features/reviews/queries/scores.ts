import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { allOf, among, anyOf, equals } from '#api/platform/db/conditions.ts';
import { type Actor, userIdOf } from '#domain/access/actor.ts';
import { CANDIDATE_STATES } from '#domain/enrollments/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Assessment, Score } from '#domain/reviews/contract.ts';
import { isReviewer } from '../../activities/queries/access.ts';
import { enrollmentAccess } from '../../enrollments/queries/access.ts';
import { isOfEnded } from '../../enrollments/queries/removal.ts';
import type { StoredScore } from '../tables.ts';

// The conditions here are for queries that join `enrollments` and `activities`.

const COUNTS = sql<boolean>`exists (select from reviewers
  where user_id = scores.reviewer_id and reviewers.activity_id = enrollments.activity_id)`;

export const HAS_COUNTED_SCORE = sql<boolean>`exists (select from scores where enrollment_id = enrollments.id and ${COUNTS})`;

export function isScoredBy(actor: Actor): RawBuilder<boolean> {
  return sql`exists (select from scores where enrollment_id = enrollments.id and ${equals('reviewer_id', userIdOf(actor))})`;
}

/** A reviewer must first give their own. One who also organises sees the rest once it is too late to. */
export function readsScores(actor: Actor): RawBuilder<boolean> {
  return allOf(
    enrollmentAccess.allows(actor, 'viewScores'),
    anyOf(
      sql<boolean>`not ${isReviewer(actor)}`,
      isScoredBy(actor),
      allOf(
        enrollmentAccess.allows(actor, 'manage'),
        sql<boolean>`not ${among('enrollments.state', CANDIDATE_STATES)}`,
      ),
    ),
  );
}

/** Null where there is no score, or none that the actor may read. */
export function meanScore(actor: Actor): RawBuilder<number | null> {
  return sql`case when ${readsScores(actor)}
    then (select avg(total) from scores where enrollment_id = enrollments.id and ${COUNTS}) end`;
}

/** An enrollment with no score that the actor may read is left out. */
export async function findAssessments(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<Assessment[]> {
  const rows = await db
    .selectFrom('scores')
    .innerJoin('enrollments', 'enrollments.id', 'scores.enrollmentId')
    .innerJoin('activities', 'activities.id', 'enrollments.activityId')
    .selectAll('scores')
    .where(among('scores.enrollment_id', ids))
    .where(allOf(COUNTS, readsScores(actor)))
    .orderBy('scoredAt')
    .orderBy('scores.id')
    .execute();
  const scoresOf = new Map<string, Score[]>();
  for (const row of rows)
    scoresOf.set(row.enrollmentId, [...(scoresOf.get(row.enrollmentId) ?? []), row]);
  return [...scoresOf].map(([id, scores]) => {
    const totals = scores.map(({ total }) => total);
    return {
      id,
      scores,
      viewerScore: scores.find(({ reviewerId }) => reviewerId === userIdOf(actor)) ?? null,
      mean: totals.reduce((sum, total) => sum + total) / totals.length,
      count: totals.length,
      spread: Math.max(...totals) - Math.min(...totals),
    };
  });
}

/** Gives the id of the score, which one that is changed keeps. */
export async function upsertScore({ db }: Context, { id, ...score }: StoredScore): Promise<string> {
  const stored = await db
    .insertInto('scores')
    .values({ id, ...score })
    .onConflict((conflict) => conflict.columns(['enrollmentId', 'reviewerId']).doUpdateSet(score))
    .returning('id')
    .executeTakeFirstOrThrow();
  return stored.id;
}

export async function deleteScoresOf({ db }: Context, enrollmentId: string): Promise<void> {
  await db.deleteFrom('scores').where('enrollmentId', '=', enrollmentId).execute();
}

export function deleteScoresOfEnded({ db }: Context, endedBy: Instant): Promise<void> {
  return deleteInBatches(db, 'scores', isOfEnded(endedBy));
}
