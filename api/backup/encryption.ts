import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { ReadableStream as WebStream } from 'node:stream/web';
import { Decrypter, Encrypter } from 'age-encryption';
import { StartupError } from '#common/server/startup-error.ts';

const AGE_HEADER = 'age-encryption.org/';

export type Bytes = AsyncIterable<Uint8Array>;

const toWeb = (bytes: Bytes): ReadableStream<Uint8Array> =>
  Readable.toWeb(Readable.from(bytes, { objectMode: false })) as ReadableStream<Uint8Array>;

/** Refuses a bad recipient at once. Without recipients, the bytes pass as they are. */
export function encryptionTo(recipients: readonly string[]): (bytes: Bytes) => Bytes {
  const encrypter = new Encrypter();
  try {
    for (const recipient of recipients) encrypter.addRecipient(recipient);
  } catch {
    // It is not repeated, because it may be the secret half.
    throw new StartupError('A recipient must be an age public key, which begins with age1.');
  }
  return async function* (bytes) {
    yield* recipients.length > 0
      ? ((await encrypter.encrypt(toWeb(bytes))) as unknown as WebStream<Uint8Array>)
      : bytes;
  };
}

async function decrypterFrom(identityFile: string): Promise<Decrypter> {
  const decrypter = new Decrypter();
  try {
    const lines = (await readFile(identityFile, 'utf8')).split('\n').map((line) => line.trim());
    for (const line of lines) if (line && !line.startsWith('#')) decrypter.addIdentity(line);
  } catch {
    throw new StartupError(`${identityFile} cannot be read as a file of age secret keys.`);
  }
  return decrypter;
}

/** Decrypts what is encrypted, and passes on what is not. */
export async function* decrypted(source: Bytes, identityFile?: string): Bytes {
  const chunks = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  for (let next; head.length < AGE_HEADER.length && !(next = await chunks.next()).done;)
    head = Buffer.concat([head, next.value]);
  async function* whole(): Bytes {
    yield head;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }

  if (!head.toString('latin1', 0, AGE_HEADER.length).startsWith(AGE_HEADER)) return yield* whole();
  if (!identityFile)
    throw new StartupError(
      'This backup is encrypted. Name the file of its secret key with --identity.',
    );
  const decrypter = await decrypterFrom(identityFile);
  yield* (await decrypter.decrypt(toWeb(whole())).catch((error: Error) => {
    throw error.message.includes('no identity matched')
      ? new StartupError(`This backup was not encrypted for any key in ${identityFile}.`)
      : error;
  })) as unknown as WebStream<Uint8Array>;
}
