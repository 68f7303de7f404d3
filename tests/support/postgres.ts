import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { freePorts } from './ports.ts';
import { temporaryDirectory } from './temporary.ts';

const DEBIAN = '/usr/lib/postgresql';

function findBinaries() {
  const debian = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin'))
    : [];
  const found = [...process.env.PATH.split(delimiter), ...debian].find((directory) =>
    existsSync(join(directory, 'initdb')),
  );
  if (!found)
    throw new Error('These tests need PostgreSQL 15 or later. Install it, with initdb on PATH.');
  return found;
}

/** PostgreSQL, like PgBouncer, refuses to run as root. */
export function unprivileged() {
  if (process.getuid() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A server of our own, on loopback, in a directory that `remove` deletes and `stop` leaves for the next. */
export async function startPostgres(directory = temporaryDirectory()) {
  const [binaries, user, [port]] = [findBinaries(), unprivileged(), await freePorts(1)];
  if (user.uid) chownSync(directory, user.uid, user.gid);
  const data = join(directory, 'data');
  const run = (program, ...parameters) =>
    execFileSync(join(binaries, program), ['-D', data, ...parameters], {
      ...user,
      cwd: directory,
      stdio: 'pipe',
    });
  const start = () =>
    run(
      'pg_ctl',
      '-w',
      '-l',
      join(directory, 'log'),
      '-o',
      `-p ${port} -h 127.0.0.1 -k ${directory}`,
      'start',
    );
  // An immediate stop is a crash: the next start recovers from the log.
  const stop = (mode = 'fast') => run('pg_ctl', '-w', '-m', mode, 'stop');

  if (!existsSync(data))
    run(
      'initdb',
      '--username=campus',
      '--auth=trust',
      '--encoding=UTF8',
      '--no-locale',
      '--no-sync',
    );
  start();
  return {
    url: `postgres://campus@127.0.0.1:${port}`,
    start,
    stop,
    remove() {
      stop();
      rmSync(directory, { recursive: true });
    },
  };
}

export async function createDatabase(serverUrl, name, template = 'template1') {
  const client = new pg.Client(`${serverUrl}/postgres`);
  await client.connect();
  await client.query(`create database ${name} template ${template}`).finally(() => client.end());
  return `${serverUrl}/${name}`;
}
