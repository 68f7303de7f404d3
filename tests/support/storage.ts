import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { inject } from 'vitest';
import { createDatabase } from './postgres.ts';
import { temporaryDirectory } from './temporary.ts';

/** The settings for a migrated, empty database of its own, on the engine that this run tests. */
export async function freshStorage() {
  const DATA_DIR = temporaryDirectory();
  const postgresUrl = inject('postgresUrl');
  if (postgresUrl) {
    return {
      DATA_DIR,
      DATABASE_URL: await createDatabase(
        postgresUrl,
        `test_${randomBytes(8).toString('hex')}`,
        'migrated',
      ),
    };
  }
  cpSync(inject('templateDir'), DATA_DIR, { recursive: true });
  return { DATA_DIR };
}
