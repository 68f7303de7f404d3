import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { createClient } from '#tests/support/client.ts';
import { runCampus } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { freshStorage } from '#tests/support/storage.ts';

let settings;
beforeEach(async () => {
  const [PORT, API_PORT] = await freePorts(2);
  settings = { ...(await freshStorage()), PORT, API_PORT };
});
afterEach(() => rmSync(settings.DATA_DIR, { recursive: true }));

async function refusal(parameters, changes) {
  const { status, stderr } = await runCampus(parameters, { ...settings, ...changes }).ended;
  expect(status).toBe(1);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  return stderr;
}

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a port number from 1 to 65535.'],
  [
    { PUBLIC_URL: 'https://example.org/campus' },
    'PUBLIC_URL must be an http or https address without a path',
  ],
  [{ DATABASE_URL: 'mysql://root:secret@db/campus' }, 'DATABASE_URL must be an address such as'],
  [{ DATA_DIR: 'package.json' }, 'Change DATA_DIR.'],
  [{ HOST: '0.0.0.0' }, 'listens on loopback only. Unset HOST.'],
])('%o stops the start with one line', async (changes, message) => {
  const line = await refusal(['serve', '--demo'], changes);
  expect(line).toContain(message);
  expect(line).not.toContain('secret');
});

test.each(['PORT', 'API_PORT'])('a busy %s stops the start with one line', async (name) => {
  const squatter = createServer().listen(settings[name], '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  expect(await refusal(['serve'])).toBe(
    `Port ${settings[name]} is in use. Stop what is using it, or set ${name}.\n`,
  );
});

test('a real installation is locked while it runs, survives a kill, and is refused as a demo', async () => {
  const server = runCampus(['serve'], settings);
  onTestFinished(() => server.stop());
  await server.started();
  const visitor = createClient({
    api: `http://127.0.0.1:${settings.API_PORT}`,
    bff: `http://127.0.0.1:${settings.PORT}`,
  });
  await visitor.call(accountEndpoints.register, {
    name: 'Ana',
    surname: 'Pop',
    email: 'ana@people.example',
    password: 'Secret-123',
  });

  expect((await visitor.fetch('/mailbox.json')).status).toBe(404);
  expect(await refusal(['migrate'])).toContain('Another process is using the database');
  await server.stop('SIGKILL');
  expect(await refusal(['serve', '--demo'])).toContain('This database holds real data.');
});

test('a connection that has sent nothing is ended by a shutdown, and not left to time out', async () => {
  const server = runCampus(['serve'], settings);
  onTestFinished(() => server.stop());
  await server.started();
  const silent = [settings.PORT, settings.API_PORT].map((port) => connect(port, '127.0.0.1'));
  await Promise.all(silent.map((socket) => once(socket, 'connect')));
  // Connections are accepted in order, so these answers show that the silent ones have been.
  for (const port of [settings.PORT, settings.API_PORT])
    await fetch(`http://127.0.0.1:${port}/healthz`);

  const [{ status }, ...received] = await Promise.all([
    server.stop(),
    ...silent.map((socket) => text(socket)),
  ]);
  expect([status, received]).toEqual([0, ['', '']]);
});
