import { type RawBuilder, sql } from 'kysely';
import type { ReleasedResult } from '#domain/enrollments/guards.ts';

// Who may have a badge depends on results. These are for any query that has `enrollments` in it.

export const RELEASED_RESULT = sql<ReleasedResult | null>`(
  select json_build_object('isPassed', is_passed, 'credits', credits)
  from results where enrollment_id = enrollments.id and released_at is not null)`;

/** Whether anyone in an activity has a result, released or not. */
export function hasResults(activityIdColumn: string): RawBuilder<boolean> {
  return sql`exists (select from result_sheets where activity_id = ${sql.raw(activityIdColumn)} and has_results)`;
}

export const HAS_RESULTS = hasResults('enrollments.activity_id');

/** Where there are results, only a released pass earns the badge. */
export const RESULT_ALLOWS_BADGE = sql<boolean>`coalesce((${RELEASED_RESULT} ->> 'isPassed')::boolean, not ${HAS_RESULTS})`;
