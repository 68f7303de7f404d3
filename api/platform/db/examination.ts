import { sql } from 'kysely';
import type { Db } from './tables.ts';

interface Examination {
  version: number;
  encoding: string;
  hasIcu: boolean;
  extensions: number;
  mayCreate: boolean;
  isEncrypted: boolean;
  isMigrated: boolean;
  now: number;
}

/** What the migrations will need of a database, which may be empty. It changes nothing. */
export function examine(db: Db): Promise<Examination> {
  return db
    .selectNoFrom([
      sql<number>`current_setting('server_version_num')::int / 10000`.as('version'),
      sql<string>`current_setting('server_encoding')`.as('encoding'),
      sql<boolean>`exists (select from pg_collation where collname = 'und-x-icu')`.as('hasIcu'),
      sql<number>`(select count(*) from pg_available_extensions where name in ('unaccent', 'pg_trgm'))`.as(
        'extensions',
      ),
      sql<boolean>`has_database_privilege(current_database(), 'create') and has_schema_privilege('public', 'create')`.as(
        'mayCreate',
      ),
      sql<boolean>`exists (select from pg_stat_ssl where pid = pg_backend_pid() and ssl)`.as(
        'isEncrypted',
      ),
      sql<boolean>`to_regclass('migrations') is not null`.as('isMigrated'),
      sql<number>`(extract(epoch from clock_timestamp()) * 1000)::float8`.as('now'),
    ])
    .executeTakeFirstOrThrow();
}
