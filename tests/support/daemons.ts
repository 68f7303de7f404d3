import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { freePorts } from './ports.ts';
import { temporaryDirectory } from './temporary.ts';

/** A server from PATH that can be stopped and started again. It is up once `readyUrl` answers, or `isReady` says so. */
export async function startDaemon(
  program,
  {
    parameters,
    env,
    readyUrl,
    isReady = async () => (await fetch(readyUrl)).ok,
    signal = 'SIGKILL',
  },
) {
  let child;
  let ended;
  const daemon = {
    async start() {
      child = spawn(program, parameters, {
        env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin`, ...env },
        stdio: 'ignore',
      });
      await once(child, 'spawn').catch(() => {
        throw new Error(`These tests need ${program} on PATH. See docs/development.md.`);
      });
      ended = once(child, 'exit');
      while (!(await isReady().catch(() => false))) {
        if (child.exitCode !== null) throw new Error(`${program} ended with ${child.exitCode}`);
        await delay(100);
      }
    },
    async stop() {
      child.kill(signal);
      await ended;
    },
  };
  await daemon.start();
  return daemon;
}

/** MinIO with one empty bucket, and the `settings` that use it. */
export async function startS3() {
  const [[port], directory] = [await freePorts(1), temporaryDirectory()];
  const [address, user, password] = [`127.0.0.1:${port}`, 'campus', 'not/a+real-secret'];
  mkdirSync(join(directory, 'data/uploads'), { recursive: true });
  const daemon = await startDaemon('minio', {
    parameters: ['server', '--address', address, join(directory, 'data')],
    env: {
      HOME: directory,
      MINIO_ROOT_USER: user,
      MINIO_ROOT_PASSWORD: password,
      MINIO_BROWSER: 'off',
      MINIO_UPDATE: 'off',
    },
    readyUrl: `http://${address}/minio/health/cluster`,
  });
  return {
    ...daemon,
    settings: {
      S3_URL: `http://${address}/uploads`,
      S3_ACCESS_KEY_ID: user,
      S3_SECRET_ACCESS_KEY: password,
    },
    remove: () => daemon.stop().then(() => rmSync(directory, { recursive: true })),
  };
}

export async function startMailpit() {
  const [web, smtp] = (await freePorts(2)).map((port) => `127.0.0.1:${port}`);
  const directory = temporaryDirectory();
  const daemon = await startDaemon('mailpit', {
    parameters: ['--listen', web, '--smtp', smtp, '--database', join(directory, 'mail.db')],
    env: {
      MP_DISABLE_VERSION_CHECK: 'true',
      MP_SMTP_DISABLE_RDNS: 'true',
      MP_MAX_MESSAGES: '0',
    },
    readyUrl: `http://${web}/readyz`,
  });
  return {
    settings: { SMTP_URL: `smtp://${smtp}` },
    async subjectsTo(address) {
      const query = new URLSearchParams({ query: `to:${address}`, limit: '1000' });
      const { messages } = await (await fetch(`http://${web}/api/v1/search?${query}`)).json();
      return messages.map(({ Subject }) => Subject);
    },
    remove: () => daemon.stop().then(() => rmSync(directory, { recursive: true })),
  };
}
