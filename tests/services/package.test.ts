import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runNode, runProgram } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { freshStorage } from '#tests/support/storage.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const lock = readJson('package-lock.json');

test('the package installs the locked versions without a registry or a warning, and serves', async () => {
  const folder = temporaryDirectory();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const packed = await runNode(['--import', 'tsx', 'scripts/package.ts', folder]).ended;
  expect(packed).toMatchObject({ status: 0 });

  const file = join(folder, `${lock.name}-${lock.version}.tgz`);
  const install = ['install', '--global', '--offline', '--prefix', folder, file];
  const emptyCache = { npm_config_cache: join(folder, 'cache'), npm_config_loglevel: 'warn' };
  expect(await runProgram('npm', install, emptyCache).ended).toMatchObject({
    status: 0,
    stderr: '',
  });

  const versionAt = (path) => {
    const manifest = join(folder, 'lib/node_modules', lock.name, path, 'package.json');
    return existsSync(manifest) ? readJson(manifest).version : null;
  };
  const needed = Object.entries(lock.packages).filter(
    ([, { dev, optional, devOptional, peer }]) => !(dev || optional || devOptional || peer),
  );
  expect(needed.map(([path]) => [path, versionAt(path)])).toEqual(
    needed.map(([path, { version }]) => [path, version]),
  );
  expect(versionAt('node_modules/vite')).toBeNull();

  const [PORT, API_PORT] = await freePorts(2);
  const settings = { ...(await freshStorage()), PORT, API_PORT };
  onTestFinished(() => rmSync(settings.DATA_DIR, { recursive: true }));
  const server = runProgram(join(folder, 'bin/campus'), ['serve'], settings, { cwd: folder });
  onTestFinished(() => server.stop());
  await server.started();
  const page = await fetch(`http://127.0.0.1:${PORT}/activities`);
  expect(await page.text()).toContain('<h1');
}, 600_000);
