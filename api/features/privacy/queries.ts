import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Condition } from '#api/platform/db/conditions.ts';
import type { Person } from '#api/platform/personal-data/hooks.ts';
import type { Instant } from '#domain/platform/time.ts';

/** An unconfirmed account to which nothing has happened, such as a new invitation, since the cutoff. */
function isAbandoned(cutoff: Instant): Condition {
  return sql<boolean>`confirmed_at is null and erased_at is null and created_at <= ${cutoff}
    and not exists (select from audit_entries where entity_id = users.id and occurred_at > ${cutoff})`;
}

export async function findNextUnconfirmedId(
  { db }: Context,
  { cutoff, afterId }: { cutoff: Instant; afterId: string },
): Promise<string | undefined> {
  const row = await db
    .selectFrom('users')
    .select('id')
    .where(isAbandoned(cutoff))
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

/** Undefined if it has been confirmed or invited since it was found. */
export function lockUnconfirmed(
  { db }: Context,
  { cutoff, id }: { cutoff: Instant; id: string },
): Promise<Person | undefined> {
  return db
    .selectFrom('users')
    .select(['id', 'email'])
    .where(isAbandoned(cutoff))
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
}
