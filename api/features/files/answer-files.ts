import type { Context } from '#api/platform/context.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { wrongFileType } from '#domain/files/vocabulary.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { imageCleaning } from './tasks.ts';
import { isZip } from './zip.ts';

/** Readers accept the header anywhere in a file's first kilobyte. */
export const isPdf = (bytes: Buffer): boolean => bytes.subarray(0, 1024).includes('%PDF-');

/** Documents are kept as they are, and never opened. A picture is re-encoded like any other. */
export async function acceptAnswerFile(bytes: Buffer, ctx: Context): Promise<Buffer> {
  if (isZip(bytes) || isPdf(bytes)) return bytes;
  return workerOf(ctx)(imageCleaning, bytes).catch((error: unknown) => {
    throw error instanceof Refusal && error.code === 'FILE_TYPE'
      ? new Refusal(wrongFileType('AnswerFile'))
      : error;
  });
}

/** The reader's computer opens a download by its extension, so that must be true of its content. */
export function answerFileName(name: string, kept: Buffer): string {
  const extensions = isZip(kept) ? ['.zip', '.docx'] : [isPdf(kept) ? '.pdf' : '.webp'];
  return extensions.some((extension) => name.toLowerCase().endsWith(extension))
    ? name
    : name + extensions[0];
}
