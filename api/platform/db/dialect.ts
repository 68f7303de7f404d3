import {
  CamelCasePlugin,
  Kysely,
  type LogConfig,
  PostgresDialect,
  type PostgresPool,
} from 'kysely';
import type { Connection } from './engine.ts';
import type { Db, Tables } from './tables.ts';

export function createDb(connect: () => Promise<Connection>, log?: LogConfig): Db {
  // Kysely's pool type also asks for cursors, which we do not use.
  const pool = { connect } as unknown as PostgresPool;
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    // The keys of stored JSON are data, and stay as they were written.
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
    log,
  });
}

/** Writes statements as any database's `db` would, and runs none. */
export const WRITER = createDb(() => Promise.reject(new Error('This one only writes SQL')));
