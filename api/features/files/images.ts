import { wrongFileType } from '#domain/files/vocabulary.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';

const FORMATS = new Set(['png', 'jpeg', 'webp', 'svg']);
/** Enough for a full-width picture on a large screen. */
const LONGEST_SIDE = 1920;
const TIMEOUT_SECONDS = 20;

/** Re-encodes an image, which turns it upright and drops its metadata and any script. */
export async function toSafeImage(bytes: Buffer): Promise<Buffer> {
  // Loaded on first use: it adds 40 MB to a process that may never see an image.
  const { default: sharp } = await import('sharp');
  try {
    const { format, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (!FORMATS.has(format)) throw new Refusal(wrongFileType('Image'));
    if (width * height > LIMITS.imagePixels) {
      throw new Refusal(problem('IMAGE_TOO_LARGE', null, { value: LIMITS.imagePixels / 1e6 }));
    }
    return await sharp(bytes)
      .timeout({ seconds: TIMEOUT_SECONDS })
      .autoOrient()
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 85 })
      .toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(wrongFileType('Image'));
  }
}
