import type { ChangesHandler, Context } from '#api/platform/context.ts';
import { readInstallationValue, setInstallationValue } from '#api/platform/db/installation.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import type { Attachment, Image } from '#domain/files/contract.ts';
import { HOUR, MINUTE } from '#domain/platform/time.ts';
import type { FileSummary } from './queries.ts';

const DOWNLOAD = 'download';
const ASSURED_MS = 5 * MINUTE;
const LAST_WITHDRAWAL = 'file access withdrawn at';

/** What takes a private file away from someone against their will. */
const WITHDRAWALS = new Set<ChangeType>([
  'membership.banned',
  'membership.removed',
  'message.hidden',
  'report.upheld',
  'user.suspended',
  'role.deleted',
  'activity.coOrganiserRemoved',
]);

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

/** Like `attachmentOf`, but the address stays the same for some minutes, so that browsers can cache it. */
export function privateImageOf(ctx: Context, fileId: string): Image {
  const now = Date.parse(ctx.clock.now());
  return { fileId, url: signedAddress(ctx, fileId, now - (now % (ASSURED_MS / 2))) };
}

/** It notes the moment and not whom it concerns, so that no file or reader can be missed. */
export const noteWithdrawals: ChangesHandler = async ({ db, clock }, changes) => {
  if (changes.some(({ type }) => WITHDRAWALS.has(type)))
    await setInstallationValue(db, LAST_WITHDRAWAL, clock.now());
};

/** An address lasts an hour, or five minutes if anyone has lost access since it was made. */
export async function isDownloadAllowed(
  { clock, signer, db }: Context,
  fileId: string,
  { expires = '', signature = '' }: { expires?: string; signature?: string },
): Promise<boolean> {
  const [now, madeAt] = [Date.parse(clock.now()), Number(expires) - HOUR];
  if (!signer.isSigned(DOWNLOAD, `${fileId} ${expires}`, signature) || now >= madeAt + HOUR)
    return false;
  if (now < madeAt + ASSURED_MS) return true;
  const withdrawnAt = await readInstallationValue(db, LAST_WITHDRAWAL);
  // A read may have been allowed while the withdrawal was still to commit.
  return !withdrawnAt || Date.parse(withdrawnAt) < madeAt - MINUTE;
}
