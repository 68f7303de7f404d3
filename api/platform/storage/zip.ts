import type { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

const NAME_LENGTH = 50;

export interface ZipEntry {
  path: string;
  /** Called when the archive reaches it, so that one entry is open at a time. */
  open: () => Promise<Readable>;
  isCompressed?: boolean;
}

/** The end of a text, as a file name that is safe to unpack anywhere. */
export function safeName(text: string): string {
  const safe = text.replace(/[^\p{L}\p{N}.-]+/gu, '_').replace(/\.+$/, '');
  return Array.from(safe).slice(-NAME_LENGTH).join('');
}

export function zipOf(entries: readonly ZipEntry[], mtime: Date): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): void => void output.destroy(error);
  let current: Readable | undefined;
  zip.on('error', fail);
  // A download that is given up must not leave a file open.
  output.on('close', () => current?.destroy());

  for (const { path, open, isCompressed } of entries) {
    zip.addReadStreamLazy(path, { mtime, compress: !isCompressed }, (provide) => {
      open().then((stream) => {
        current = stream.on('error', fail);
        return output.destroyed ? void stream.destroy() : provide(null, stream);
      }, fail);
    });
  }
  zip.end();
  return output;
}
