import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';

/** Gives each revision the co-organisers of the activity that it revises. */
export async function passOnCoOrganisers(
  { db }: Context,
  rejectedIds: readonly string[],
): Promise<void> {
  await sql`
    insert into co_organisers (activity_id, user_id)
    select revision.id, user_id from co_organisers
    join activities as rejected on rejected.id = activity_id
    join activities as revision on revision.id = rejected.revision_id
    where ${among('rejected.id', rejectedIds)} and user_id <> revision.coordinator_id`.execute(db);
}

export async function findActiveAmong(
  { db }: Context,
  userIds: readonly string[],
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('users')
    .select('id')
    .where(among('id', userIds))
    .where('suspendedAt', 'is', null)
    .execute();
  return new Set(rows.map(({ id }) => id));
}
