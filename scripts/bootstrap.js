// Makes a fresh or updated clone ready: installs when the lockfile has changed, and with --build,
// builds when the source has. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'api',
  'bff',
  'cli',
  'common',
  'domain',
  'web',
  'scripts',
  'schema.graphql',
  'package.json',
  'package-lock.json',
];

/** The build writes these among the sources. */
const BUILT = ['__generated__', 'persisted-queries.json'];

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => !BUILT.includes(name))
        .toSorted()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path];

/** @type {(command: string, inputs: string[], stampFile: string) => void} */
function runIfChanged(command, inputs, stampFile) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;

  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, stamp);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 20)) {
  console.error(`Alliance Campus needs Node.js 20.20 or later, and this is ${process.version}.`);
  process.exit(1);
}

runIfChanged(
  'npm ci --include=dev --ignore-scripts --no-audit --no-fund',
  ['package-lock.json'],
  'node_modules/.installed',
);
if (process.argv.includes('--build')) runIfChanged('npm run build', SOURCES, 'dist/.built');
