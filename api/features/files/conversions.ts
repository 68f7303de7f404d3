import { sharp } from '#api/platform/workers/sharp.ts';

export function toPng(picture: Buffer, longestSide: number): Promise<Buffer> {
  return sharp(picture)
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer();
}

export function toFramedPng(
  picture: Buffer,
  frame: { width: number; height: number },
): Promise<Buffer> {
  return sharp(picture)
    .resize({ ...frame, fit: 'contain', background: '#fff0' })
    .png()
    .toBuffer();
}

export function toJpeg(
  picture: Buffer,
  frame: { width: number; height: number; fit: 'contain' | 'cover'; background: string },
): Promise<Buffer> {
  return sharp(picture)
    .resize(frame)
    .flatten({ background: frame.background })
    .jpeg({ quality: 85 })
    .toBuffer();
}
