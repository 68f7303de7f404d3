import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import type { Logger } from 'pino';
import type { ApiConfig } from '../config.ts';
import { requestIds } from '../request-id.ts';
import { openEmbedded } from './embedded.ts';
import type { Engine } from './engine.ts';
import { readOnlyWhenFull } from './full-disk.ts';
import { borrowDatabase } from './lending.ts';
import { openPostgres } from './postgres.ts';
import type { Db, Tables } from './tables.ts';
import { createTransactions, type Transactions } from './transactions.ts';

const SLOW_STATEMENT_MS = 5_000;

export interface Database extends Transactions {
  db: Db;
  engine: Engine;
}

export async function openDatabase(
  { databaseUrl, dataDir, preparedStatements }: ApiConfig,
  log: Logger,
  { besideServer = false } = {},
): Promise<Database> {
  const engine = databaseUrl
    ? await openPostgres(databaseUrl, preparedStatements, log)
    : ((besideServer ? await borrowDatabase(dataDir) : null) ??
      readOnlyWhenFull(await openEmbedded(dataDir), dataDir, log));
  const transactions = createTransactions(engine, log);
  // Kysely's pool type also asks for cursors, which we do not use.
  const pool = { connect: transactions.connect } as unknown as PostgresPool;

  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    // The keys of stored JSON are data, and stay as they were written.
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
    // Parameters hold personal data, so they stay out of the log.
    log: ({ query, queryDurationMillis: ms }) =>
      log[ms > SLOW_STATEMENT_MS ? 'warn' : 'debug'](
        { reqId: requestIds.getStore(), sql: query.sql, ms },
        'sql',
      ),
  });
  return { db, engine, ...transactions };
}
