import { crc32 } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const KEYWORD = 'openbadgecredential';
/** The keyword of Open Badges 2.0 and earlier. */
const OLDER_KEYWORD = 'openbadges';
/** The signature and the header chunk, which must stay first. */
const HEAD_LENGTH = 33;

export function isPng(bytes: Buffer): boolean {
  return bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE);
}

/** Puts a credential into an image, as one uncompressed `iTXt` chunk. */
export function bakePng(png: Buffer, credential: string): Buffer {
  // After the keyword: its end, no compression, no method, no language, no translation.
  const body = Buffer.from(`iTXt${KEYWORD}\0\0\0\0\0${credential}`);
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(body.length - 4);
  checksum.writeUInt32BE(crc32(body));
  return Buffer.concat([
    png.subarray(0, HEAD_LENGTH),
    length,
    body,
    checksum,
    png.subarray(HEAD_LENGTH),
  ]);
}

function badgeText(type: string, chunk: Buffer): string | undefined {
  const keywordEnd = chunk.indexOf(0);
  const keyword = chunk.toString('latin1', 0, keywordEnd);
  if (![KEYWORD, OLDER_KEYWORD].includes(keyword)) return undefined;
  // The first Open Badges had the address of their assertion in a chunk of plain text.
  if (type === 'tEXt') return chunk.toString('latin1', keywordEnd + 1);
  if (chunk[keywordEnd + 1] !== 0) return undefined;
  const languageEnd = chunk.indexOf(0, keywordEnd + 3);
  return chunk.toString('utf8', chunk.indexOf(0, languageEnd + 1) + 1);
}

/** The text baked into an image. The pixels are never decoded. */
export function unbakePng(png: Buffer): string | undefined {
  for (let at = SIGNATURE.length; at + 8 <= png.length; at += png.readUInt32BE(at) + 12) {
    const type = png.toString('latin1', at + 4, at + 8);
    if (type !== 'iTXt' && type !== 'tEXt') continue;
    const text = badgeText(type, png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
    if (text !== undefined) return text;
  }
  return undefined;
}
