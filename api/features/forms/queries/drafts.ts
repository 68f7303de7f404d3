import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { DraftContent } from '../tables.ts';

interface DraftKey {
  applicantId: string;
  activityId: string;
}

export function findDraft(
  { db }: Context,
  key: DraftKey,
): Promise<{ content: DraftContent; savedAt: Instant } | undefined> {
  return db
    .selectFrom('applicationDrafts')
    .select(['content', 'savedAt'])
    .where((where) => where.and(key))
    .executeTakeFirst();
}

export async function upsertDraft(
  { db, clock }: Context,
  key: DraftKey,
  content: DraftContent,
): Promise<void> {
  const saved = { content: JSON.stringify(content), savedAt: clock.now() };
  await db
    .insertInto('applicationDrafts')
    .values({ ...key, ...saved })
    .onConflict((conflict) => conflict.columns(['applicantId', 'activityId']).doUpdateSet(saved))
    .execute();
}

export async function deleteDraft({ db }: Context, key: DraftKey): Promise<void> {
  await db
    .deleteFrom('applicationDrafts')
    .where((where) => where.and(key))
    .execute();
}

export function deleteDraftsOfEnded({ db }: Context, endedBy: Instant): Promise<void> {
  return deleteInBatches(
    db,
    'applicationDrafts',
    sql`exists (select from activities where id = activity_id and least(cancelled_at, period_ends_at) <= ${endedBy})`,
  );
}
