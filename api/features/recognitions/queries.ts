import type { Insertable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Tables } from '#api/platform/db/tables.ts';

export async function upsertRecognition(
  { db }: Context,
  recognition: Insertable<Tables['recognitions']>,
): Promise<void> {
  await db
    .insertInto('recognitions')
    .values(recognition)
    .onConflict((conflict) => conflict.column('enrollmentId').doUpdateSet(recognition))
    .execute();
}
