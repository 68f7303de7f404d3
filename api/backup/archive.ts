import { createHash, type Hash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { StartupError } from '#common/server/startup-error.ts';

export interface Entry {
  name: string;
  bytes: Buffer;
}

export type AddEntry = (entry: Entry) => Promise<void>;

/** The last entry: a digest of every other, so that a cut or altered archive is noticed. */
const SEAL = 'sha256';

const absorb = (hash: Hash, { name, bytes }: Entry): Hash =>
  hash.update(`${name} ${bytes.length}\n`).update(bytes);

/** Writes a gzipped tar. The file gets its name only once it is whole, and only its owner can read it. */
export async function writeArchive(
  path: string,
  fill: (add: AddEntry) => Promise<void>,
): Promise<void> {
  const [pack, hash, unfinished] = [tar.pack(), createHash('sha256'), `${path}.part`];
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

  const writing = pipeline(
    pack,
    createGzip(),
    createWriteStream(unfinished, { mode: 0o600, flush: true }),
  );
  const producing = produce().catch((error: Error) => pack.destroy(error));
  try {
    await writing;
    await rename(unfinished, path);
  } finally {
    await producing;
    await rm(unfinished, { force: true });
  }
}

/** The entries in order. It throws, at the latest after the last one, unless the archive is whole. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const [extract, hash] = [tar.extract(), createHash('sha256')];
  // A failure also reaches the loop below, through `extract`.
  pipeline(createReadStream(path), createGunzip(), extract).catch(() => {});
  let isSealed = false;
  try {
    for await (const stream of extract) {
      const entry = { name: stream.header.name, bytes: await buffer(stream) };
      isSealed = entry.name === SEAL && entry.bytes.toString() === hash.copy().digest('hex');
      absorb(hash, entry);
      if (entry.name !== SEAL) yield entry;
    }
  } catch (error) {
    throw new StartupError(`${path} is damaged, or cannot be read (${(error as Error).message}).`);
  }
  if (!isSealed) throw new StartupError(`${path} is damaged: its checksum does not match.`);
}
