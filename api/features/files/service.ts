import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Attachment } from '#domain/files/contract.ts';
import { type FilePurpose, wrongFileType } from '#domain/files/vocabulary.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { kindOfId, newId } from '#domain/platform/ids.ts';
import { HOUR } from '#domain/platform/time.ts';
import { attachmentOf, isDownloadAllowed } from './addresses.ts';
import { acceptAnswerFile, answerFileName } from './answer-files.ts';
import { acceptAttachment, attachmentName } from './attachments.ts';
import { findFile, insertFile } from './queries.ts';
import { scan } from './scanning.ts';
import type { StoredFile } from './tables.ts';
import { imageCleaning } from './tasks.ts';
import { isZip } from './zip.ts';

const UPLOADS = { name: 'uploads', max: 200, windowMs: HOUR };

/** Room for a catalogue's first night, without spending the coordinator's own share. */
const KEY_UPLOADS = { name: 'uploads per service key', max: 2_000, windowMs: HOUR };

interface Handling {
  contentType: string;
  isPublic: boolean;
  /** Gives the bytes to keep, or refuses the file. */
  accept(bytes: Buffer, ctx: Context, name: string): Promise<Buffer>;
  rename?(name: string, kept: Buffer): string;
}

const toSafeImage: Handling['accept'] = (bytes, ctx) => workerOf(ctx)(imageCleaning, bytes);

export const HANDLING: Record<FilePurpose, Handling> = {
  Image: { contentType: 'image/webp', isPublic: true, accept: toSafeImage },
  PrivateImage: { contentType: 'image/webp', isPublic: false, accept: toSafeImage },
  ApplicationArchive: {
    contentType: 'application/zip',
    isPublic: false,
    async accept(bytes) {
      if (!isZip(bytes)) throw new Refusal(wrongFileType('ApplicationArchive'));
      return bytes;
    },
  },
  AnswerFile: {
    contentType: 'application/octet-stream',
    isPublic: false,
    accept: acceptAnswerFile,
    rename: answerFileName,
  },
  Attachment: {
    contentType: 'application/octet-stream',
    isPublic: false,
    accept: acceptAttachment,
    rename: attachmentName,
  },
  // The import that reads it judges it, and can say more about what is wrong.
  Table: {
    contentType: 'application/octet-stream',
    isPublic: false,
    accept: async (bytes) => bytes,
  },
};

export async function uploadFile(
  ctx: Context,
  { purpose, name, bytes }: { purpose: FilePurpose; name: string; bytes: Buffer },
): Promise<Attachment> {
  const { userId: uploaderId, throughKeyId } = signedInUser(ctx.actor);
  await spendAllowance(ctx, throughKeyId ? KEY_UPLOADS : UPLOADS, throughKeyId ?? uploaderId);
  const handling = HANDLING[purpose];
  const scanResult = await scan(ctx, bytes);
  if (scanResult === 'Infected') throw new Refusal('FILE_INFECTED');
  const kept = await handling.accept(bytes, ctx, name);
  const file = {
    id: newId('File'),
    purpose,
    name: handling.rename?.(name, kept) ?? name,
    contentType: handling.contentType,
    size: kept.length,
    uploaderId,
    scanResult,
    createdAt: ctx.clock.now(),
  };

  // Bytes first: a crash in between leaves a spare file, never a row without one.
  await ctx.files.put(file.id, kept);
  await ctx.transaction(async () => {
    await insertFile(ctx, file);
    await recordChange(ctx, { type: 'file.uploaded', entityId: file.id });
  });
  return attachmentOf(ctx, file);
}

export async function findDownload(
  ctx: Context,
  id: string,
  signed: { expires?: string; signature?: string },
): Promise<StoredFile> {
  const file = found(kindOfId(id) === 'File' ? await findFile(ctx, id) : null);
  if (!HANDLING[file.purpose].isPublic && !(await isDownloadAllowed(ctx, id, signed)))
    throw new Refusal('NOT_FOUND');
  return file;
}
