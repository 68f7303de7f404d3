import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { freePorts } from './ports.ts';
import { unprivileged } from './postgres.ts';
import { temporaryDirectory } from './temporary.ts';

/** PgBouncer on loopback with its stock settings, pooling by transaction in front of one database. */
export async function startPgBouncer(databaseUrl) {
  const [[port], directory, behind] = [
    await freePorts(1),
    temporaryDirectory(),
    new URL(databaseUrl),
  ];
  const file = join(directory, 'pgbouncer.ini');
  chmodSync(directory, 0o755);
  writeFileSync(
    file,
    `[databases]
campus = host=127.0.0.1 port=${behind.port} dbname=${behind.pathname.slice(1)} user=${behind.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
`,
  );
  const child = spawn('pgbouncer', [file], {
    ...unprivileged(),
    cwd: directory,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  await once(child, 'spawn');
  await new Promise((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => line.includes('process up') && resolve());
    child.on('exit', (status) => reject(new Error(`PgBouncer ended with ${status}`)));
  });
  return {
    url: `postgres://campus@127.0.0.1:${port}/campus`,
    async close() {
      child.kill();
      await once(child, 'exit');
      rmSync(directory, { recursive: true });
    },
  };
}
