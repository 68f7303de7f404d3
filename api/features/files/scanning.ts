import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { findMalware } from '#api/platform/storage/clamd.ts';
import type { ZipEntry } from '#api/platform/storage/zip.ts';
import { userIdOf } from '#domain/access/actor.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { findFile, keepScanResult } from './queries.ts';
import type { StoredFile } from './tables.ts';

type ScanResult = StoredFile['scanResult'];

/** Null when no scanner is set. */
export async function scan({ config, log, actor }: Context, bytes: Buffer): Promise<ScanResult> {
  if (!config.clamd) return null;
  const malware = await findMalware(config.clamd, bytes);
  if (malware) log.warn({ malware, userId: userIdOf(actor) }, 'infected file');
  return malware ? 'Infected' : 'Clean';
}

/** A file from before there was a scanner is scanned when it is first asked for. */
async function isInfected(
  ctx: Context,
  { id, contentType, scanResult }: StoredFile,
): Promise<boolean> {
  // A picture was drawn anew by us, and holds none of the bytes that were uploaded.
  if (!ctx.config.clamd || contentType === 'image/webp') return false;
  if (scanResult) return scanResult === 'Infected';
  const result = await scan(ctx, await buffer(await ctx.files.open(id)));
  await ctx.transaction(async () => {
    await keepScanResult(ctx, id, result);
    if (result === 'Infected')
      await recordChange(ctx, { type: 'file.foundInfected', entityId: id });
  });
  return result === 'Infected';
}

/** The one way in which an upload's bytes reach a person. */
export async function openScanned(ctx: Context, file: StoredFile): Promise<Readable> {
  if (await isInfected(ctx, file)) throw new Refusal('FILE_INFECTED');
  return ctx.files.open(file.id);
}

/** One infected file must not keep the others from their reader, so a note takes its place. */
export async function scannedEntry(ctx: Context, fileId: string, path: string): Promise<ZipEntry> {
  const isWithheld =
    ctx.config.clamd && (await isInfected(ctx, found(await findFile(ctx, fileId))));
  return isWithheld
    ? {
        path: `${path}.withheld.txt`,
        open: async () => Readable.from(Buffer.from(new Refusal('FILE_INFECTED').message)),
      }
    : { path, open: () => ctx.files.open(fileId), isCompressed: true };
}
