import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { BLOCKING_CONFIRMATIONS } from '#domain/enrollments/vocabulary.ts';
import { HAS_COMMITTEE } from '../../activities/queries/read.ts';
import { hasConfirmation } from '../../enrollments/queries/confirmation.ts';
import { hasResults, RESULT_ALLOWS_BADGE } from '../../enrollments/queries/result.ts';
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

type Count = RawBuilder<number>;

const HAS_RESULTS = hasResults('activities.id');

const tallied = (state: string): Count =>
  sql`(select coalesce(sum(count), 0)::int from enrollment_tallies where activity_id = activities.id and state = ${state})`;

const counted = (which: RawBuilder<unknown>): Count =>
  sql`(select count(*) from enrollments where activity_id = activities.id and ${which})`;

/** A large course has neither a committee nor results, and so its rows need not be read. */
const onlyIf = (condition: RawBuilder<unknown>, count: Count, otherwise: Count = sql`0`): Count =>
  sql`case when ${condition} then ${count} else ${otherwise} end`;

const hasResult = (which: RawBuilder<unknown>): RawBuilder<boolean> =>
  sql`exists (select from results where enrollment_id = enrollments.id and ${which})`;

// Nobody need score one that its university has refused.
const UNSCORED = sql`state = 'Applied' and not ${HAS_COUNTED_SCORE} and not ${hasConfirmation(['Refused'])}`;
const HELD_BY_HOME = sql`state = 'Applied' and ${hasConfirmation(BLOCKING_CONFIRMATIONS)}`;
const WAITING_FOR_HOME = sql`state = 'Waiting' and ${hasConfirmation(['Pending'])}`;
const LACKING_RESULT = sql`state = 'Participated' and not ${hasResult(sql`true`)}`;
const AWARDABLE = sql`state = 'Participated' and ${RESULT_ALLOWS_BADGE}`;

export async function findBacklogs(
  { db }: Context,
  activityIds: readonly string[],
): Promise<Map<string, Backlog>> {
  const rows = await db
    .selectFrom('activities')
    .select([
      'id',
      tallied('Applied').as('undecided'),
      onlyIf(HAS_COMMITTEE, counted(UNSCORED)).as('unscored'),
      counted(HELD_BY_HOME).as('heldByHome'),
      counted(WAITING_FOR_HOME).as('waitingForHome'),
      tallied('Offered').as('offered'),
      tallied('Enrolled').as('enrolled'),
      onlyIf(HAS_RESULTS, counted(LACKING_RESULT)).as('lackingResult'),
      onlyIf(HAS_RESULTS, counted(hasResult(sql`released_at is null`))).as('unreleased'),
      onlyIf(HAS_RESULTS, counted(AWARDABLE), tallied('Participated')).as('participated'),
    ])
    .where(among('id', activityIds))
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}
