import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { BLOCKING_CONFIRMATIONS } from '#domain/enrollments/vocabulary.ts';
import { hasConfirmation } from '../../enrollments/queries/confirmation.ts';
import { HAS_RESULTS, RESULT_ALLOWS_BADGE } from '../../enrollments/queries/result.ts';
import { HAS_COUNTED_SCORE } from '../../reviews/queries/scores.ts';

export type Backlog = Record<
  | 'undecided'
  | 'unscored'
  | 'heldByHome'
  | 'waitingForHome'
  | 'offered'
  | 'enrolled'
  | 'lackingResult'
  | 'unreleased'
  | 'participated',
  number
>;

const inState = (state: string, more: RawBuilder<unknown> = sql`true`): RawBuilder<number> =>
  sql`count(*) filter (where state = ${state} and ${more})`;

const hasResult = (which: RawBuilder<unknown>): RawBuilder<boolean> =>
  sql`exists (select from results where enrollment_id = enrollments.id and ${which})`;

export async function findBacklogs(
  { db }: Context,
  activityIds: readonly string[],
): Promise<Map<string, Backlog>> {
  const rows = await db
    .selectFrom('enrollments')
    .select([
      'activityId',
      inState('Applied').as('undecided'),
      // Nobody need score one that its university has refused.
      inState('Applied', sql`not ${HAS_COUNTED_SCORE} and not ${hasConfirmation(['Refused'])}`).as(
        'unscored',
      ),
      inState('Applied', hasConfirmation(BLOCKING_CONFIRMATIONS)).as('heldByHome'),
      inState('Waiting', hasConfirmation(['Pending'])).as('waitingForHome'),
      inState('Offered').as('offered'),
      inState('Enrolled').as('enrolled'),
      inState('Participated', sql`${HAS_RESULTS} and not ${hasResult(sql`true`)}`).as(
        'lackingResult',
      ),
      sql<number>`count(*) filter (where ${HAS_RESULTS} and ${hasResult(sql`released_at is null`)})`.as(
        'unreleased',
      ),
      inState('Participated', RESULT_ALLOWS_BADGE).as('participated'),
    ])
    .where(among('activity_id', activityIds))
    .groupBy('activityId')
    .execute();
  return new Map(rows.map((row) => [row.activityId, row]));
}
