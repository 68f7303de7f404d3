import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { openSmtp } from '#api/platform/mail/smtp.ts';
import { findMalware } from '#api/platform/storage/clamd.ts';
import { openFileStore } from '#api/platform/storage/open.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { type Check, fail, ok, PATIENCE_MS, reasonOf, warn } from './finding.ts';

export const checkStore: Check = async ({ config }) => {
  const place = config.s3 ? `the bucket ${config.s3.bucket}` : config.dataDir;
  if (!config.s3 && !existsSync(place))
    return [warn(`${place} does not exist yet. If it should, check DATA_DIR.`)];
  // Another doctor may be at work in the same store.
  const key = `${randomUUID()}-doctor`;
  const [store, bytes] = [await openFileStore(config), randomBytes(32)];
  try {
    await store.put(key, bytes);
    const read = await buffer(await store.open(key));
    await store.remove(key);
    if (!read.equals(bytes)) throw new Error('other bytes came back');
    return [ok(`A file was written to ${place}, read and removed.`)];
  } catch (error) {
    return [
      fail(
        `Files cannot be kept in ${place} (${reasonOf(error)}). Allow writing, reading and deleting there.`,
      ),
    ];
  } finally {
    store.close();
  }
};

/** It signs in, and sends nothing. */
export const checkMail: Check = async ({ config, log }) => {
  if (!config.smtpUrl) return [fail('No mail can leave, so nobody can register. Set SMTP_URL.')];
  const url = new URL(config.smtpUrl);
  for (const name of ['greetingTimeout', 'socketTimeout'])
    url.searchParams.set(name, String(PATIENCE_MS));
  const transport = openSmtp(url.href, log);
  try {
    await transport.verify();
    return [ok(`${url.host} lets us in. Mail is sent from ${config.mailFrom}.`)];
  } catch (error) {
    return [fail(`${url.host} cannot be used (${reasonOf(error)}). Check SMTP_URL.`)];
  } finally {
    transport.close();
  }
};

export const checkScanner: Check = async ({ config }) => {
  if (!config.clamd) return [warn('Uploads are not scanned. Run clamd, and set CLAMD_URL.')];
  return findMalware(config.clamd, Buffer.alloc(LIMITS.fileBytes)).then(
    () => [ok('clamd takes a file of the largest size.')],
    (error: unknown) => [
      fail(
        `clamd did not scan a file (${reasonOf(error)}). Check CLAMD_URL, and its StreamMaxLength.`,
      ),
    ],
  );
};
