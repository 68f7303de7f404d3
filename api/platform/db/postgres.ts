import pg from 'pg';
import type { Logger } from 'pino';
import { StartupError } from '#common/server/startup-error.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { unavailable } from '../unavailable.ts';
import { ACQUIRE_TIMEOUT_MS, type Connection, type Engine } from './engine.ts';
import { PARSERS } from './parsers.ts';

const POOL_SIZE = 10;

/** The server is shutting down or has gone, as opposed to refusing this one statement. */
function isOutage(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return /^(08|57P)/.test(error.code ?? '');
  return error instanceof Error && ('syscall' in error || /connection/i.test(error.message));
}

const [DISK_FULL, NO_PRIVILEGE] = ['53100', '42501'];

function explained(error: unknown): unknown {
  if (isOutage(error)) return unavailable(error);
  if (!(error instanceof pg.DatabaseError)) return error;
  if (error.code === DISK_FULL) return Object.assign(new Refusal('STORAGE_FULL'), { cause: error });
  if (error.code !== NO_PRIVILEGE) return error;
  return new StartupError(
    `PostgreSQL says: ${error.message}. Make the role in DATABASE_URL the owner of its database and of what is in it (ALTER DATABASE … OWNER TO …).`,
  );
}

function toConnection(client: pg.PoolClient): Connection {
  return {
    async query(text, parameters = []) {
      const results: pg.QueryResult | pg.QueryResult[] = await client
        .query(text, [...parameters])
        .catch((error: unknown) => {
          throw explained(error);
        });
      const last = [results].flat().at(-1);
      return {
        command: last?.command ?? '',
        rowCount: last?.rowCount ?? 0,
        rows: last?.rows ?? [],
      };
    },
    release: () => client.release(),
  };
}

export async function openPostgres(url: string, log: Logger): Promise<Engine> {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(PARSERS)) types.setTypeParser(Number(oid), parse);

  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: ACQUIRE_TIMEOUT_MS,
    // Not as start-up options, which PgBouncer refuses. Compiling a query takes longer than running any of ours.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its types say
    onConnect: (client) => client.query(`set time zone 'UTC'; set jit = off`),
    types,
    keepAlive: true,
  });
  // Without listeners, a connection that the server drops would end the process.
  const onLost = (error: Error): void => log.warn({ err: error }, 'database connection lost');
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', onLost));

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(
      `PostgreSQL cannot be reached (${message || code}). Check DATABASE_URL.`,
    );
  }

  return {
    kind: 'postgres',
    connect: () =>
      pool.connect().then(toConnection, (error: unknown) => {
        throw unavailable(error);
      }),
    close: () => pool.end(),
  };
}
