import type { Context } from '#api/platform/context.ts';
import type { Attachment, Image } from '#domain/files/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import type { FileSummary } from './queries.ts';

const DOWNLOAD = 'download';

export function filePath(fileId: string): string {
  return `/files/${fileId}`;
}

export function imageOf({ config }: Context, fileId: string | null): Image | null {
  return fileId === null ? null : { fileId, url: config.publicUrl + filePath(fileId) };
}

/** Call it only for a reader who may see the file: the address is all that a download needs. */
export function attachmentOf(
  { config, clock, signer }: Context,
  { id, name, size }: FileSummary,
): Attachment {
  const expires = String(Date.parse(clock.now()) + HOUR);
  const search = new URLSearchParams({
    expires,
    signature: signer.sign(DOWNLOAD, `${id} ${expires}`),
  });
  return { fileId: id, name, size, url: `${config.publicUrl}${filePath(id)}?${search.toString()}` };
}

export function isDownloadAllowed(
  { clock, signer }: Context,
  fileId: string,
  { expires = '', signature = '' }: { expires?: string; signature?: string },
): boolean {
  return (
    signer.isSigned(DOWNLOAD, `${fileId} ${expires}`, signature) &&
    Date.parse(clock.now()) < Number(expires)
  );
}
