import type { Context } from '#api/platform/context.ts';
import { allOf, among } from '#api/platform/db/conditions.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { FaqQuestion, FaqTopic } from '#domain/faq/contract.ts';

interface FaqTables {
  faqTopics: Omit<FaqTopic, 'questions'>;
  faqQuestions: FaqQuestion & { topicId: string };
}

declare module '#api/platform/db/tables.ts' {
  interface Tables extends FaqTables {}
}

export function findQuestions(
  { db }: Context,
  ids?: readonly string[],
): Promise<FaqTables['faqQuestions'][]> {
  return db
    .selectFrom('faqQuestions')
    .selectAll()
    .where(allOf(ids && among('id', ids)))
    .orderBy('order')
    .orderBy('id')
    .execute();
}

export async function findTopics(ctx: Context, ids?: readonly string[]): Promise<FaqTopic[]> {
  const topics = await ctx.db
    .selectFrom('faqTopics')
    .selectAll()
    .where(allOf(ids && among('id', ids)))
    .orderBy('order')
    .orderBy('id')
    .execute();
  const questions = await findQuestions(ctx);
  return topics.map((topic) => ({
    ...topic,
    questions: questions.filter(({ topicId }) => topicId === topic.id),
  }));
}

/** Editors take turns, which keeps the version and size checks true until the commit. */
export function lockFaq({ db }: Context): Promise<void> {
  return lockByName(db, 'faq');
}

export async function upsertTopic({ db }: Context, topic: FaqTables['faqTopics']): Promise<void> {
  await db
    .insertInto('faqTopics')
    .values(topic)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(topic))
    .execute();
}

export async function upsertQuestion(
  { db }: Context,
  question: FaqTables['faqQuestions'],
): Promise<void> {
  await db
    .insertInto('faqQuestions')
    .values(question)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(question))
    .execute();
}

export function deleteFaqRow(
  { db }: Context,
  table: 'faqTopics' | 'faqQuestions',
  id: string,
): Promise<{ id: string } | undefined> {
  return db.deleteFrom(table).where('id', '=', id).returning('id').executeTakeFirst();
}
