import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { readsScores, meanScore } from '../../reviews/queries/scores.ts';

export interface Standing {
  id: string;
  mean: number | null;
  isReadable: boolean;
}

/** The applications on which nothing has been decided, best first. */
export function findStandings({ db, actor }: Context, activityId: string): Promise<Standing[]> {
  return (
    db
      .selectFrom('enrollments')
      .innerJoin('activities', 'activities.id', 'enrollments.activityId')
      .select(['enrollments.id', meanScore(actor).as('mean'), readsScores(actor).as('isReadable')])
      .where('activityId', '=', activityId)
      .where('state', '=', 'Applied')
      // Rounded, so that equal scores which were summed in another order are still equal.
      .orderBy(sql`round((${meanScore(actor)})::numeric, 6) desc nulls last`)
      .orderBy('appliedAt')
      .orderBy('enrollments.id')
      .execute()
  );
}
