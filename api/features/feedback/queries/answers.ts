import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Tables } from '#api/platform/db/tables.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import { FEEDBACK } from '#domain/feedback/rules.ts';

export async function insertAnswer(
  { db }: Context,
  answer: Insertable<Tables['feedbackAnswers']>,
): Promise<void> {
  await db.insertInto('feedbackAnswers').values(answer).execute();
}

/** Readers take turns, or two at once could come away with sets that differ by one answer. */
export async function showIfEnough({ db }: Context, activityId: string): Promise<void> {
  await lockByName(db, `feedback on ${activityId}`);
  const isNew = sql`activity_id = ${activityId} and not is_shown`;
  await sql`update feedback_answers set is_shown = true where ${isNew}
    and (select count(*) from feedback_answers where ${isNew}) >= ${FEEDBACK.fewestShown}`.execute(
    db,
  );
}

export async function countShownRatings(
  { db }: Context,
  activityId: string,
): Promise<{ rating: number; count: number; comments: number }[]> {
  const { rows } = await sql<{ rating: number; count: number; comments: number }>`
    select rating, count(*), count(comment) as comments from feedback_answers
    where activity_id = ${activityId} and is_shown group by rating`.execute(db);
  return rows;
}

export async function findShownComments(
  { db }: Context,
  activityId: string,
  page: number,
): Promise<string[]> {
  const size = FEEDBACK.commentsInPage;
  const { rows } = await sql<{ comment: string }>`
    select comment from feedback_answers where activity_id = ${activityId} and is_shown and comment is not null
    order by comment limit ${size} offset ${(page - 1) * size}`.execute(db);
  return rows.map(({ comment }) => comment);
}
