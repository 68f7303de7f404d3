import { crc32, deflateSync } from 'node:zlib';
import { textCell, workbookOf } from './workbook.ts';

export const FILTERED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="1900" height="1900"><filter id="f"><feTurbulence baseFrequency="0.9" numOctaves="9"/><feMorphology radius="60"/></filter>${'<rect width="1900" height="1900" filter="url(#f)"/>'.repeat(20)}</svg>`;

export const COMMAS = 'title\n'.padEnd(10 * 2 ** 20, ',');

export const FAR_CELL = workbookOf([textCell('A1', 'title'), textCell('XFD1000000', 'x')]);

function chunk(type, data) {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** 50 megapixels of 16-bit RGBA, interlaced, so that all 400 MB must be decoded at once. */
export function interlacedPng() {
  const side = 7064;
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 16, 6, 0, 0, 1]);
  for (const at of [0, 4]) header.writeUInt32BE(side, at);
  // Each row begins with one more byte, and the seven passes have 15 rows for every 8.
  const pixels = Buffer.alloc(side * side * 8 + (side * 15) / 8);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
