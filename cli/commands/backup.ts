import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import type { Source } from '#api/backup/archive.ts';
import type { Storage } from '#api/open.ts';
import { LAST_BACKUP, setInstallationValue } from '#api/platform/db/installation.ts';
import { createVault, isSealed } from '#api/platform/secrets/vault.ts';
import { StartupError } from '#common/server/startup-error.ts';
import { systemClock } from '#domain/platform/time.ts';
import { apiConfig } from '../configs.ts';
import { type Prepared, prepare } from '../process.ts';

const PIPE = '-';

async function withStorage<Result>(
  { settings, log }: Prepared,
  besideServer: boolean,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const { openStorage } = await import('#api/open.ts');
  const storage = await openStorage(apiConfig(settings, {}), { log, besideServer });
  try {
    return await work(storage);
  } catch (error) {
    // A full disk or a missing directory is the operator's to mend, and needs no stack trace.
    throw error instanceof Error && 'syscall' in error ? new StartupError(error.message) : error;
  } finally {
    await storage.close();
  }
}

async function backup(path: string, { recipient }: { recipient?: string[] }): Promise<void> {
  const isPiped = path === PIPE;
  if (isPiped && process.stdout.isTTY)
    throw new StartupError('Pipe the backup somewhere, or name a file.');
  const prepared = prepare(process.stderr);
  const recipients = recipient ?? prepared.settings.BACKUP_RECIPIENTS;
  const encrypt = (await import('#api/backup/encryption.ts')).encryptionTo(recipients);
  const { backUp } = await import('#api/backup/backup.ts');

  await withStorage(prepared, true, async (storage) => {
    const to = isPiped ? process.stdout : path;
    const { missingFiles } = await backUp(storage, { to, encrypt }, systemClock);
    const care =
      recipients.length > 0
        ? 'It is encrypted.'
        : 'It holds personal data and the signing keys, so keep it safe.';
    if (!isPiped) console.log(`Wrote ${path}. ${care}`);
    if (missingFiles > 0) {
      throw new StartupError(
        `It lacks ${missingFiles} of the uploads, which were not in the store. If none was being erased just then, check DATA_DIR and S3_URL.`,
      );
    }
    // A backup from a replica or a full disk is good, though it cannot be noted.
    await setInstallationValue(storage.database.db, LAST_BACKUP, systemClock.now()).catch(
      (error: unknown) => prepared.log.warn({ err: error }, 'the backup was not noted'),
    );
  });
}

async function sourceAt(path: string, identity?: string): Promise<Source> {
  const { decrypted } = await import('#api/backup/encryption.ts');
  return {
    name: path === PIPE ? 'The input' : path,
    open: () => decrypted(path === PIPE ? process.stdin : createReadStream(path), identity),
  };
}

async function verify(path: string, { identity }: { identity?: string }): Promise<void> {
  const { masterKeys } = apiConfig(prepare().settings, {});
  const { checkBackup } = await import('#api/backup/check.ts');
  const { manifest, rows, files, missingFiles, tokenKey } = await checkBackup(
    await sourceAt(path, identity),
  );
  if (masterKeys.current) createVault(masterKeys).open(tokenKey);
  if (missingFiles > 0)
    throw new StartupError(`It can be restored, but lacks ${missingFiles} of the uploads.`);
  console.log(`The backup of ${manifest.createdAt} is whole. Rows: ${rows}. Uploads: ${files}.`);
  if (!masterKeys.current && isSealed(tokenKey))
    console.log('Restoring it needs its MASTER_KEY, which was not given and so not checked.');
}

async function restoreFrom(source: Source): Promise<void> {
  const prepared = prepare();
  const { manifest, tokenKey } = await (await import('#api/backup/check.ts')).checkBackup(source);
  createVault(apiConfig(prepared.settings, {}).masterKeys).open(tokenKey);
  const { restore: fill } = await import('#api/backup/restore.ts');
  const { stoppedWebhooks } = await withStorage(prepared, false, (storage) =>
    fill(storage, { source, manifest }, prepared.log),
  );
  console.log(`Restored the backup of ${manifest.createdAt}.`);
  if (stoppedWebhooks > 0)
    console.log(
      `Webhooks switched off: ${stoppedWebhooks}. If this copy replaces the site, switch them on under Dashboard → Service keys.`,
    );
}

async function restore(path: string, { identity }: { identity?: string }): Promise<void> {
  if (path !== PIPE) return restoreFrom(await sourceAt(path, identity));
  // It is read twice, to check it and to load it, which a pipe does not allow.
  const directory = await mkdtemp(join(tmpdir(), 'campus-'));
  try {
    const copy = join(directory, 'backup');
    await pipeline(process.stdin, createWriteStream(copy)).catch(({ message }: Error) => {
      throw new StartupError(
        `The input cannot be kept in ${directory} (${message}). Change TMPDIR.`,
      );
    });
    await restoreFrom({ ...(await sourceAt(copy, identity)), name: 'The input' });
  } finally {
    await rm(directory, { recursive: true });
  }
}

export function addBackupCommands(program: Command): void {
  const identity = new Option('--identity <file>', 'the age secret key of an encrypted backup');
  program
    .command('backup <file>')
    .description('write the database, the uploads and the keys to one archive, or to a pipe as -')
    .option(
      '--recipient <key>',
      'encrypt it for this age public key, in place of BACKUP_RECIPIENTS; may be repeated',
      (key, earlier?: string[]) => [...(earlier ?? []), key],
    )
    .action(backup);
  program
    .command('verify-backup <file>')
    .description('read a whole backup, and say whether it can be restored')
    .addOption(identity)
    .action(verify);
  program
    .command('restore <file>')
    .description('fill an empty installation, on either engine, from a backup')
    .addOption(identity)
    .action(restore);
}
