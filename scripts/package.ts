// npm reads neither the lockfile nor the overrides of a package that it installs, so this one carries
// its dependencies. It is put together in a copy, because `npm install` never ends in a project that
// bundles them all.
import { execFileSync } from 'node:child_process';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

const destination = resolve(process.argv[2] ?? '.');
const copy = await mkdtemp(join(tmpdir(), 'campus-package-'));

function npm(...parameters: string[]): void {
  execFileSync('npm', [...parameters, '--loglevel=warn'], { cwd: copy, stdio: 'inherit' });
}

try {
  for (const path of [...manifest.files, 'README.md', 'package.json', 'package-lock.json'])
    await cp(path, join(copy, path), { recursive: true });
  npm('ci', '--omit=dev', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund');
  npm('pkg', 'delete', 'scripts', 'devDependencies', 'overrides');
  npm('pkg', 'set', 'bundleDependencies=true', '--json');
  npm('pack', '--pack-destination', destination);
} finally {
  await rm(copy, { recursive: true });
}
