import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { BLOCKING_CONFIRMATIONS } from '#domain/enrollments/vocabulary.ts';
import { hasConfirmation } from '../../enrollments/queries/confirmation.ts';

export type Backlog = Record<
  'undecided' | 'unscored' | 'heldByHome' | 'offered' | 'enrolled' | 'participated',
  number
>;

const inState = (state: string, more: RawBuilder<unknown> = sql`true`): RawBuilder<number> =>
  sql`count(*) filter (where state = ${state} and ${more})`;

export async function findBacklogs(
  { db }: Context,
  activityIds: readonly string[],
): Promise<Map<string, Backlog>> {
  const rows = await db
    .selectFrom('enrollments')
    .select([
      'activityId',
      inState('Applied').as('undecided'),
      inState(
        'Applied',
        sql`not exists (select from scores where enrollment_id = enrollments.id)`,
      ).as('unscored'),
      inState('Applied', hasConfirmation(BLOCKING_CONFIRMATIONS)).as('heldByHome'),
      inState('Offered').as('offered'),
      inState('Enrolled').as('enrolled'),
      inState('Participated').as('participated'),
    ])
    .where(among('activity_id', activityIds))
    .groupBy('activityId')
    .execute();
  return new Map(rows.map((row) => [row.activityId, row]));
}
