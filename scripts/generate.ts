// Writes everything that is derived from the source. With --check, fails if a committed file was stale.
import { printSchema } from 'graphql';
import { buildOpenApi } from '#api/platform/http/openapi.ts';
import { schema } from '#bff/schema.ts';
import { compileCatalogues } from './generate/catalogues.ts';
import { errorCodesPage } from './generate/error-codes.ts';
import { writeIfChanged } from './generate/files.ts';
import { fragmentsPage } from './generate/fragments-page.ts';
import { permissionsPage } from './generate/permissions-page.ts';
import { compileRelay } from './generate/relay.ts';

compileCatalogues();
// Only now, because the API imports its catalogues.
const { ROUTES } = await import('#api/features.ts');

const committed: Record<string, string> = {
  'schema.graphql': `${printSchema(schema)}\n`,
  'api/openapi.json': `${JSON.stringify(buildOpenApi(ROUTES), null, 2)}\n`,
  'docs/errors.md': errorCodesPage(),
  'docs/fragments.md': fragmentsPage(),
  'docs/permissions.md': await permissionsPage(),
};
const stale = Object.entries(committed).flatMap(([path, text]) =>
  writeIfChanged(path, text) ? path : [],
);
await compileRelay();

if (process.argv.includes('--check') && stale.length > 0) {
  console.error(`These were stale, and have been rewritten. Commit them:\n  ${stale.join('\n  ')}`);
  process.exit(1);
}
