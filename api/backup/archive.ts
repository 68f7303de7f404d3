import { createHash, type Hash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { StartupError } from '#common/server/startup-error.ts';
import type { Bytes } from './encryption.ts';

export interface Entry {
  name: string;
  bytes: Buffer;
}

export type AddEntry = (entry: Entry) => Promise<void>;

export interface Destination {
  /** A file's path, or a pipe. */
  to: string | Writable;
  encrypt: (bytes: Bytes) => Bytes;
}

export interface Source {
  /** What to call it in a refusal. */
  name: string;
  /** The gzipped tar, from its start. */
  open: () => Bytes;
}

/** The last entry: a digest of every other, so that a cut or altered archive is noticed. */
const SEAL = 'sha256';

const absorb = (hash: Hash, { name, bytes }: Entry): Hash =>
  hash.update(`${name} ${bytes.length}\n`).update(bytes);

type Fill = (add: AddEntry) => Promise<void>;

async function writeTo(
  output: Writable,
  encrypt: Destination['encrypt'],
  fill: Fill,
): Promise<void> {
  const [pack, hash] = [tar.pack(), createHash('sha256')];
  const append: AddEntry = ({ name, bytes }) =>
    new Promise((resolve, reject) => {
      pack
        .entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });

  async function produce(): Promise<void> {
    await fill((entry) => (absorb(hash, entry), append(entry)));
    await append({ name: SEAL, bytes: Buffer.from(hash.digest('hex')) });
    pack.finalize();
  }

  const writing = pipeline(pack, createGzip(), encrypt, output);
  const producing = produce().catch((error: Error) => pack.destroy(error));
  await writing.finally(() => producing);
}

/** Writes a gzipped tar. A file gets its name only once it is whole, and only its owner can read it. */
export async function writeArchive({ to, encrypt }: Destination, fill: Fill): Promise<void> {
  if (typeof to !== 'string') return writeTo(to, encrypt, fill);
  const unfinished = `${to}.part`;
  try {
    await writeTo(createWriteStream(unfinished, { mode: 0o600, flush: true }), encrypt, fill);
    await rename(unfinished, to);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** The entries in order. It throws, at the latest after the last one, unless the archive is whole. */
export async function* readArchive({ name, open }: Source): AsyncGenerator<Entry> {
  const [extract, hash] = [tar.extract(), createHash('sha256')];
  // A failure also reaches the loop below, through `extract`.
  pipeline(open(), createGunzip(), extract).catch(() => {});
  let isSealed = false;
  try {
    for await (const stream of extract) {
      const entry = { name: stream.header.name, bytes: await buffer(stream) };
      isSealed = entry.name === SEAL && entry.bytes.toString() === hash.copy().digest('hex');
      absorb(hash, entry);
      if (entry.name !== SEAL) yield entry;
    }
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`${name} is damaged, or cannot be read (${(error as Error).message}).`);
  }
  if (!isSealed) throw new StartupError(`${name} is damaged: its checksum does not match.`);
}
