import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Question } from '#domain/activities/questions.ts';
import { readsAnswer } from '../../forms/queries/answers.ts';

/** Every question of an activity to which the actor may read some answer, though it may have been removed since. */
export async function findAnsweredQuestions(
  { db, actor }: Context,
  activityId: string,
): Promise<Question[]> {
  const { rows } = await sql<{ question: Question }>`
    select distinct on (key) question from answers
    join enrollments on enrollments.id = enrollment_id join activities on activities.id = activity_id
    where activity_id = ${activityId} and ${readsAnswer(actor)} order by key`.execute(db);
  return rows.map(({ question }) => question);
}
