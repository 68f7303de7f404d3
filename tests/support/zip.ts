import { crc32 } from 'node:zlib';

/** A valid ZIP that holds one uncompressed file. */
export function zipOf(text) {
  const [name, content] = [Buffer.from('a.txt'), Buffer.from(text)];
  const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const entry = Buffer.concat([
    words(10, 0, 0, 0, 33),
    longs(crc32(content), content.length, content.length),
    words(name.length, 0),
  ]);
  const file = Buffer.concat([longs(0x04_03_4b_50), entry, name, content]);
  const directory = Buffer.concat([
    longs(0x02_01_4b_50),
    words(10),
    entry,
    words(0, 0, 0),
    longs(0, 0),
    name,
  ]);
  return Buffer.concat([
    file,
    directory,
    longs(0x06_05_4b_50),
    words(0, 0, 1, 1),
    longs(directory.length, file.length),
    words(0),
  ]);
}
