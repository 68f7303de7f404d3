import pg from 'pg';
import type { Logger } from 'pino';
import { StartupError } from '#common/server/startup-error.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { ApiConfig } from '../config.ts';
import { unavailable } from '../unavailable.ts';
import { ACQUIRE_TIMEOUT_MS, type Connection, type Engine } from './engine.ts';
import { PARSERS } from './parsers.ts';
import { isStalePlan, StatementNames } from './prepared.ts';

const POOL_SIZE = 10;
/** A connection's plans go with it. Its end also makes room for the statements that have become common since. */
const [IDLE_MS, LIFETIME_SECONDS] = [5 * 60_000, 60 * 60];

/** Compiling a statement takes longer than running any of ours, and only a report repays starting more workers. */
export const SESSION_SETTINGS = `set time zone 'UTC'; set jit = off; set parallel_setup_cost = 20000`;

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

const namesOn = new WeakMap<pg.ClientBase, StatementNames>();

/** A pooler greets with a process id of its own, and may give the next statement to another server. */
async function isDirect(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ id: number }>('select pg_backend_pid() as id');
  return 'processID' in client && client.processID === rows[0]?.id;
}

async function run(
  client: pg.PoolClient,
  text: string,
  parameters: readonly unknown[],
): Promise<pg.QueryResult | pg.QueryResult[]> {
  const names = namesOn.get(client);
  // Without parameters, the text may hold several statements.
  const name = parameters.length > 0 ? names?.nameOf(text) : undefined;
  const statement = { text, values: [...parameters] };
  try {
    return await client.query({ ...statement, name });
  } catch (error) {
    if (!isStalePlan(error)) throw error;
    names?.forgetAll();
    // In a transaction this fails too, and the first error has the whole of it run again.
    return client.query(statement).catch(() => Promise.reject(error as Error));
  }
}

function toConnection(client: pg.PoolClient): Connection {
  return {
    async query(text, parameters = []) {
      const results = await run(client, text, parameters).catch((error: unknown) => {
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

export async function openPostgres(
  url: string,
  preparing: ApiConfig['preparedStatements'],
  log: Logger,
): Promise<Engine> {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(PARSERS)) types.setTypeParser(Number(oid), parse);

  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: ACQUIRE_TIMEOUT_MS,
    idleTimeoutMillis: IDLE_MS,
    maxLifetimeSeconds: LIFETIME_SECONDS,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its types say
    async onConnect(client) {
      // Not as start-up options, which PgBouncer refuses.
      await client.query(SESSION_SETTINGS);
      if (preparing === 'on' || (preparing === 'auto' && (await isDirect(client))))
        namesOn.set(client, new StatementNames());
    },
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
