import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Person } from '#api/platform/personal-data/hooks.ts';
import type { Instant } from '#domain/platform/time.ts';

/** An unconfirmed account to which nothing has happened, such as a new invitation, since the cutoff. */
export function lockNextUnconfirmed(
  { db }: Context,
  { cutoff, afterId }: { cutoff: Instant; afterId: string },
): Promise<Person | undefined> {
  return db
    .selectFrom('users')
    .select(['id', 'email'])
    .where((where) => where.and({ confirmedAt: null, erasedAt: null }))
    .where('createdAt', '<=', cutoff)
    .where('id', '>', afterId)
    .where(
      sql<boolean>`not exists (select from audit_entries where entity_id = users.id and occurred_at > ${cutoff})`,
    )
    .orderBy('id')
    .limit(1)
    .forNoKeyUpdate()
    .executeTakeFirst();
}
