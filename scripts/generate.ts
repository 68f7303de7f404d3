// Writes everything that is derived from the source. With --check, fails if any of it was stale.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printSchema } from 'graphql';
import { ROUTES } from '#api/features.ts';
import { buildOpenApi } from '#api/platform/http/openapi.ts';
import { schema } from '#bff/schema.ts';
import { artifactDirectory, persistConfig } from '../relay.config.js';
import { errorCodesPage } from './error-codes.ts';
import { labelsForApi } from './labels.ts';
import { permissionsPage } from './permissions-page.ts';

const DOCUMENTS: Record<string, string> = {
  'docs/permissions.md': await permissionsPage(),
  'schema.graphql': `${printSchema(schema)}\n`,
  'api/__generated__/labels.json': `${JSON.stringify(labelsForApi(), null, 2)}\n`,
  'docs/errors.md': errorCodesPage(),
  'api/openapi.json': `${JSON.stringify(buildOpenApi(ROUTES), null, 2)}\n`,
};

function snapshot(): Map<string, string> {
  const artifacts = readdirSync(artifactDirectory).map((name) => join(artifactDirectory, name));
  const paths = [...Object.keys(DOCUMENTS), persistConfig.file, ...artifacts].filter((path) =>
    existsSync(path),
  );
  return new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));
}

function compileRelay(): void {
  // The compiler only ever adds to this file, and its own --validate does not look at it.
  writeFileSync(persistConfig.file, '{}');
  const compiler = 'node_modules/relay-compiler/cli.js';
  const { status } = spawnSync(
    process.execPath,
    [compiler, '--repersist', '--output', 'quiet-with-errors'],
    { stdio: 'inherit' },
  );
  if (status !== 0) process.exit(1);
}

mkdirSync(artifactDirectory, { recursive: true });
const before = snapshot();
for (const [path, content] of Object.entries(DOCUMENTS)) {
  if (before.get(path) !== content) writeFileSync(path, content);
}
compileRelay();

const after = snapshot();
const stale = [...new Set([...before.keys(), ...after.keys()])].filter(
  (path) => before.get(path) !== after.get(path),
);
if (process.argv.includes('--check') && stale.length > 0) {
  console.error(`These were stale, and have been rewritten. Commit them:\n  ${stale.join('\n  ')}`);
  process.exit(1);
}
