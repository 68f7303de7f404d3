import { mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeJwt } from 'jose';
import pg from 'pg';
import { pino } from 'pino';
import { startSession } from '#api/features/accounts/sessions.ts';
import { findAccount } from '#api/features/users/queries.ts';
import { openCampus } from '#api/open.ts';
import { apiConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { systemClock } from '#domain/platform/time.ts';
import { CAMPUS } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { startPostgres } from '#tests/support/postgres.ts';
import { screenOf } from '#tests/support/screens.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';
import { openDatabases } from './databases.ts';
import { buildRelease } from './release.ts';
import { startServer } from './server.ts';

/** What the parts share: PostgreSQL, the seeded databases, and every process that they start. */
export async function openRig({ keep, quick }) {
  const scratch = temporaryDirectory();
  if (keep) mkdirSync(keep, { recursive: true });
  const postgres = await startPostgres(keep && resolve(keep));
  let built;
  const release = () => (built ??= buildRelease(resolve(keep ?? scratch, 'release')));
  const databases = await openDatabases(postgres.url, join(scratch, 'seeding'), release);
  const closers = [];

  async function stopServers() {
    for (const close of closers.splice(0).toReversed()) await close();
  }

  async function close() {
    await stopServers();
    await databases.close();
    postgres[keep ? 'stop' : 'remove']();
    rmSync(scratch, { recursive: true });
  }
  // PostgreSQL runs detached, so an interrupted run would leave it behind.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void close().finally(() => process.exit(1)));

  /** A Node program that listens on `PORT`, until the part ends. */
  async function start(parameters, settings) {
    const [PORT, API_PORT] = await freePorts(2);
    const server = await startServer(parameters, { PORT, API_PORT, ...settings });
    closers.push(() => server.stop());
    return { ...server, url: `http://127.0.0.1:${settings.PORT ?? PORT}` };
  }

  /** `campus api` and `campus bff`, each in its own process, over a seeded database. */
  async function startPair(version, scale, more) {
    const [PORT, API_PORT] = await freePorts(2);
    const settings = {
      PORT: String(PORT),
      API_PORT: String(API_PORT),
      DATA_DIR: join(scratch, `${version}-${scale}`),
      DATABASE_URL: await databases.urlOf(scale, version),
      // All the load comes from one address, and few tokens.
      REQUESTS_PER_MINUTE: '100000000',
      ...more,
    };
    const command = version === 'release' ? release().command : CAMPUS;
    const api = await start([command, 'api'], settings);
    const bff = await start([command, 'bff'], settings);
    const database = new pg.Pool({
      connectionString: settings.DATABASE_URL,
      max: 1,
      allowExitOnIdle: true,
    });
    closers.push(() => database.end());

    /** The milliseconds of CPU that each part of the stack spends during some work. */
    async function cpuDuring(work) {
      const read = () =>
        Promise.all([bff.usage(), api.usage(), databases.cpuOf(settings.DATABASE_URL)]);
      const before = await read();
      await work();
      const after = await read();
      return {
        bff: after[0].cpuMs - before[0].cpuMs,
        api: after[1].cpuMs - before[1].cpuMs,
        postgres: [...after[2]].reduce(
          (sum, [pid, time]) => sum + Math.max(0, time - (before[2].get(pid) ?? 0)),
          0,
        ),
      };
    }
    return {
      api: { ...api, url: `http://127.0.0.1:${API_PORT}` },
      bff,
      database,
      settings,
      cpuDuring,
    };
  }

  async function serve(scale, more = {}) {
    const pair = await startPair('current', scale, more);
    const own = await openCampus(apiConfig(readSettings(pair.settings), {}), {
      clock: systemClock,
      log: pino({ level: 'silent' }),
    });
    closers.push(() => own.close());
    const { ctx } = own;
    return {
      ...pair,
      /** Acts as the system, for setting things up and for checking what was stored. */
      ctx,
      screenOf,
      /** An access token, which lasts for 15 minutes. */
      signIn: async (id) => (await startSession(ctx, await findAccount(ctx, { id }))).token,
    };
  }

  /** The release and the current code. Their databases have the same key, so a copied sign-in works on both. */
  async function serveBoth(scale, more = {}) {
    const current = await serve(scale, more);
    const pair = await startPair('release', scale, more);
    async function signIn(id) {
      const token = await current.signIn(id);
      await pair.database.query('insert into sessions values ($1, $2, now())', [
        decodeJwt(token).sid,
        id,
      ]);
      return token;
    }
    return [{ ...pair, ctx: current.ctx, screenOf: release().screenOf, signIn }, current];
  }

  return {
    postgresVersion: databases.version,
    /** A directory that goes when the run ends. */
    scratch,
    /** A number of requests or seconds, which a quick run cuts. */
    sized: (full) => (quick ? Math.ceil(full / 5) : full),
    /** Gives the address of a new database, for a part that needs no seeded one. */
    createDatabase: (name) => databases.createEmpty(name),
    start,
    serve,
    serveBoth,
    releaseCommand: () => release().command,
    stopServers,
    close,
  };
}
