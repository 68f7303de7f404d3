import { sharp } from '#api/platform/workers/sharp.ts';
import { wrongFileType } from '#domain/files/vocabulary.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';

/** Enough for a full-width picture on a large screen. */
const LONGEST_SIDE = 1920;
/** A drawing has no pixels of its own, so a small one is drawn this large. */
const DRAWING_SIDE = 1024;

/** By how a file begins, so that one that cannot be read can still be named. */
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8[79]a/,
  HEIC: /^.{4}ftyp(.{4}){0,6}?he(i[cxms]|v[cx])/s,
  SVG: /<svg[\s>]/,
};
const READABLE = new Set(['png', 'jpeg', 'webp', 'gif', 'svg']);

function refusalOf(bytes: Buffer): Refusal {
  const start = bytes.toString('latin1', 0, 4_096);
  const [format] = Object.entries(SIGNATURES).find(([, pattern]) => pattern.test(start)) ?? [];
  if (format === 'HEIC') return new Refusal('IMAGE_IS_HEIC');
  return new Refusal(format ? problem('IMAGE_DAMAGED', null, { format }) : wrongFileType('Image'));
}

/** Re-encodes an image, which turns it upright and drops its metadata, later frames and any script. */
export async function toSafeImage(bytes: Buffer): Promise<Buffer> {
  try {
    // Cameras write files that draw warnings, and that every viewer shows.
    const image = sharp(bytes, { failOn: 'error', limitInputPixels: false });
    const { format, width, height } = await image.metadata();
    if (!READABLE.has(format)) throw refusalOf(bytes);
    const isDrawing = format === 'svg';
    const mostPixels = format === 'jpeg' ? LIMITS.jpegPixels : LIMITS.imagePixels;
    if (!isDrawing && width * height > mostPixels)
      throw new Refusal(problem('IMAGE_TOO_LARGE', null, { value: mostPixels / 1e6 }));
    const side = Math.min(LONGEST_SIDE, Math.max(width, height, isDrawing ? DRAWING_SIDE : 1));
    return await image
      .autoOrient()
      .resize(side, side, { fit: 'inside' })
      .webp({ quality: 85 })
      .toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : refusalOf(bytes);
  }
}
