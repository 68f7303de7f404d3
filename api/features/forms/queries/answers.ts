import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { allOf, among, anyOf } from '#api/platform/db/conditions.ts';
import type { Actor } from '#domain/access/actor.ts';
import type { Question } from '#domain/activities/questions.ts';
import type { AnswerSheet } from '#domain/forms/contract.ts';
import type { Instant } from '#domain/platform/time.ts';
import { enrollmentAccess } from '../../enrollments/queries/access.ts';
import { isOfEnded } from '../../enrollments/queries/removal.ts';
import { attachmentOf } from '../../files/addresses.ts';
import { fileSummary } from '../../files/queries.ts';
import type { StoredAnswer } from '../tables.ts';

/** The one rule behind every answer that is shown, filtered by, sorted by or exported. It joins `enrollments` and `activities`. */
export function readsAnswer(actor: Actor): RawBuilder<boolean> {
  return anyOf(
    enrollmentAccess.allows(actor, 'viewSensitiveAnswers'),
    allOf(
      sql<boolean>`not answers.is_sensitive`,
      enrollmentAccess.allows(actor, 'viewApplication'),
    ),
  );
}

/** Answers to questions that have been removed come last. */
const POSITION = sql`(select position from jsonb_array_elements(activities.questions) with ordinality as form (asked, position)
  where asked ->> 'key' = answers.key)`;

/** An enrollment with no answer that the actor may read is left out. */
export async function findAnswerSheets(
  ctx: Context,
  ids: readonly string[],
): Promise<AnswerSheet[]> {
  const rows = await ctx.db
    .selectFrom('answers')
    .innerJoin('enrollments', 'enrollments.id', 'answers.enrollmentId')
    .innerJoin('activities', 'activities.id', 'enrollments.activityId')
    .select([
      'enrollmentId',
      'question',
      'isSensitive',
      'entries',
      fileSummary('answers.file_id').as('file'),
    ])
    .where(among('answers.enrollment_id', ids))
    .where(readsAnswer(ctx.actor))
    .orderBy(POSITION)
    .orderBy('key')
    .execute();
  const sheets = new Map<string, AnswerSheet>();
  for (const { enrollmentId: id, question, isSensitive, entries, file } of rows) {
    const sheet = sheets.get(id) ?? { id, answers: [] };
    sheets.set(id, sheet);
    sheet.answers.push({
      question: { ...question, isSensitive },
      values: entries,
      file: file && attachmentOf(ctx, file),
    });
  }
  return [...sheets.values()];
}

export function findStoredAnswers({ db }: Context, enrollmentId: string): Promise<StoredAnswer[]> {
  return db.selectFrom('answers').selectAll().where('enrollmentId', '=', enrollmentId).execute();
}

/** Without keys, all of them. */
export async function deleteAnswers(
  { db }: Context,
  enrollmentId: string,
  keys?: readonly string[],
): Promise<void> {
  await db
    .deleteFrom('answers')
    .where('enrollmentId', '=', enrollmentId)
    .where(allOf(keys && among('key', keys)))
    .execute();
}

export async function insertAnswers(
  { db }: Context,
  answers: readonly StoredAnswer[],
): Promise<void> {
  if (answers.length > 0) await db.insertInto('answers').values(answers).execute();
}

export async function markSensitive(
  { db }: Context,
  activityId: string,
  questions: readonly Question[],
): Promise<void> {
  const keys = questions.filter(({ isSensitive }) => isSensitive).map(({ key }) => key);
  await sql`
    update answers set is_sensitive = true from enrollments
    where enrollments.id = enrollment_id and activity_id = ${activityId} and ${among('key', keys)} and not is_sensitive`.execute(
    db,
  );
}

export function deleteAnswersOfEnded({ db }: Context, endedBy: Instant): Promise<void> {
  return deleteInBatches(db, 'answers', isOfEnded(endedBy));
}
