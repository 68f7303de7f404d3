// npm reads neither the lockfile nor the overrides of a package that it installs, so this one carries
// its dependencies. It is put together in a copy, because `npm install` never ends in a project that
// bundles them all.
import { execSync } from 'node:child_process';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

const destination = resolve(process.argv[2] ?? '.');
const copy = await mkdtemp(join(tmpdir(), 'campus-package-'));

/** Windows finds npm only through a shell, so the path goes in the environment, where it needs no quoting. */
function npm(command: string): void {
  const env = { ...process.env, npm_config_pack_destination: destination };
  execSync(`npm ${command} --loglevel=warn`, { cwd: copy, env, stdio: 'inherit' });
}

try {
  for (const path of [...manifest.files, 'README.md', 'package.json', 'package-lock.json'])
    await cp(path, join(copy, path), { recursive: true });
  npm('ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund');
  npm('pkg delete scripts devDependencies overrides');
  npm('pkg set bundleDependencies=true --json');
  npm('pack');
} finally {
  await rm(copy, { recursive: true });
}
