import type { Logger } from 'pino';
import type { ApiConfig } from '../config.ts';
import { requestIds } from '../request-id.ts';
import { createDb } from './dialect.ts';
import { openEmbedded } from './embedded.ts';
import type { Engine } from './engine.ts';
import { readOnlyWhenFull } from './full-disk.ts';
import { borrowDatabase } from './lending.ts';
import { openPostgres } from './postgres.ts';
import type { Db } from './tables.ts';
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
  // Parameters hold personal data, so they stay out of the log.
  const db = createDb(transactions.connect, ({ query, queryDurationMillis: ms }) =>
    log[ms > SLOW_STATEMENT_MS ? 'warn' : 'debug'](
      { reqId: requestIds.getStore(), sql: query.sql, ms },
      'sql',
    ),
  );
  return { db, engine, ...transactions };
}
