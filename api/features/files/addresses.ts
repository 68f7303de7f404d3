import type { Context } from '#api/platform/context.ts';
import type { Attachment, Image } from '#domain/files/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import type { FileSummary } from './queries.ts';

const DOWNLOAD = 'download';

export function filePath(fileId: string): string {
  return `/files/${fileId}`;
}

export function publicImageOf({ config }: Context, fileId: string): Image {
  return { fileId, url: config.publicUrl + filePath(fileId) };
}

export function imageOf(ctx: Context, fileId: string | null): Image | null {
  return fileId === null ? null : publicImageOf(ctx, fileId);
}

function signedAddress({ config, signer }: Context, fileId: string, from: number): string {
  const expires = String(from + HOUR);
  const search = new URLSearchParams({
    expires,
    signature: signer.sign(DOWNLOAD, `${fileId} ${expires}`),
  });
  return `${config.publicUrl}${filePath(fileId)}?${search.toString()}`;
}

/** Call it only for a reader who may see the file: the address is all that a download needs. */
export function attachmentOf(ctx: Context, { id, name, size }: FileSummary): Attachment {
  return { fileId: id, name, size, url: signedAddress(ctx, id, Date.parse(ctx.clock.now())) };
}

/** Like `attachmentOf`, but the address stays the same for half an hour, so that browsers can cache it. */
export function privateImageOf(ctx: Context, fileId: string): Image {
  const now = Date.parse(ctx.clock.now());
  return { fileId, url: signedAddress(ctx, fileId, now - (now % (HOUR / 2))) };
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
