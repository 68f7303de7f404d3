import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';

const LARGE_TABLES = [
  'users',
  'memberships',
  'enrollments',
  'assertions',
  'messages',
  'likes',
  'search_index',
];

/**
 * Drops the large tables' foreign keys and plain indexes, and gives the function that puts them
 * back. Building and checking each of them once is several times faster than row by row.
 */
export async function setIndexesAside({ db }: Context): Promise<() => Promise<void>> {
  await sql`set local work_mem = '128MB'`.execute(db);
  await sql`set local maintenance_work_mem = '256MB'`.execute(db);
  const { rows } = await sql<{ remove: string; restore: string }>`
    select format('drop index %s', indexrelid::regclass) as remove, pg_get_indexdef(indexrelid) as restore
    from pg_index where indrelid = any(${LARGE_TABLES}::text[]::regclass[]) and not indisunique
    union all
    select format('alter table %s drop constraint %I', conrelid::regclass, conname),
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where conrelid = any(${LARGE_TABLES}::text[]::regclass[]) and contype = 'f'`.execute(
    db,
  );
  for (const { remove } of rows) await sql.raw(remove).execute(db);
  return async () => {
    for (const { restore } of rows) await sql.raw(restore).execute(db);
  };
}
