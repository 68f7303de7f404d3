import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listMigrations } from '#api/backup/queries.ts';
import { MIGRATIONS } from '#api/migrations.ts';
import type { ApiConfig } from '#api/platform/config.ts';
import { openDatabase } from '#api/platform/db/database.ts';
import { examine } from '#api/platform/db/examination.ts';
import { LAST_BACKUP, readInstallationValue } from '#api/platform/db/installation.ts';
import type { Db } from '#api/platform/db/tables.ts';
import { findStoredTokenKey } from '#api/platform/secrets/queries.ts';
import { createVault, isSealed } from '#api/platform/secrets/vault.ts';
import { DAY } from '#domain/platform/time.ts';
import { type Check, fail, type Finding, ok, warn } from './finding.ts';

const LEAST_VERSION = 15;
const EMPTY = warn('It is empty. If it should not be, check DATA_DIR and DATABASE_URL.');
const IS_NEARBY = /@(localhost|127(\.\d+){3}|\[::1\])[:/]|^\w+:\/\/([^/]*@)?\//;

async function checkContents(db: Db, { masterKeys }: ApiConfig): Promise<Finding[]> {
  const applied = await listMigrations(db);
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name)))
    return [fail('A newer version has migrated it. Upgrade this installation.')];
  const tokenKey = (await findStoredTokenKey(db)) ?? '';
  createVault(masterKeys).open(tokenKey);
  const backedUp = await readInstallationValue(db, LAST_BACKUP);
  return [
    applied.length < Object.keys(MIGRATIONS).length &&
      warn('Migrations are waiting. Take a backup, and restart the server.'),
    !isSealed(tokenKey) &&
      warn('Its keys are not encrypted. Set MASTER_KEY, and restart the server.'),
    !(backedUp && Date.now() - Date.parse(backedUp) < 2 * DAY) &&
      warn('No backup was taken in the last two days. Enable campus-backup.timer.'),
  ].filter((finding) => finding !== false);
}

export const checkDatabase: Check = async ({ config, log, clocks }) => {
  const { databaseUrl, dataDir } = config;
  if (!databaseUrl && !existsSync(join(dataDir, 'database'))) return [EMPTY];
  const { db, engine } = await openDatabase(config, log, { besideServer: true });
  try {
    const seen = await examine(db);
    if (databaseUrl) clocks.set('the database', seen.now - Date.now());
    return [
      seen.version >= LEAST_VERSION
        ? ok(`${databaseUrl ? '' : 'The embedded '}PostgreSQL ${seen.version} answers.`)
        : fail(`This is PostgreSQL ${seen.version}. Upgrade it to ${LEAST_VERSION} or later.`),
      seen.encoding !== 'UTF8' &&
        fail(`It is in ${seen.encoding}. Create it with ENCODING 'UTF8'.`),
      !(seen.hasIcu && seen.extensions === 2) &&
        fail('It lacks ICU, unaccent or pg_trgm. Install a PostgreSQL that has them.'),
      !seen.mayCreate &&
        fail('The role in DATABASE_URL cannot migrate it. Make that role its owner.'),
      databaseUrl !== null &&
        !IS_NEARBY.test(databaseUrl) &&
        !seen.isEncrypted &&
        warn('The connection is not encrypted. Add sslmode=verify-full to DATABASE_URL.'),
      ...(seen.isMigrated ? await checkContents(db, config) : [EMPTY]),
    ].filter((finding) => finding !== false);
  } finally {
    await engine.close();
  }
};
