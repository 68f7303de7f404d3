import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, anyOf, equals } from '#api/platform/db/conditions.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { FilePurpose } from '#domain/files/vocabulary.ts';
import { type Problem, problem } from '#domain/platform/errors.ts';
import type { StoredFile } from './tables.ts';

export type FileSummary = Pick<StoredFile, 'id' | 'name' | 'size'>;

export function fileSummary(idColumn: string): RawBuilder<FileSummary | null> {
  return sql`(select json_build_object('id', id, 'name', name, 'size', size)
    from files where files.id = ${sql.ref(idColumn)})`;
}

export function findFile({ db }: Context, id: string): Promise<StoredFile | undefined> {
  return db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findUploadsOf({ db }: Context, userId: string): Promise<StoredFile[]> {
  return db.selectFrom('files').selectAll().where('uploaderId', '=', userId).execute();
}

export async function insertFile({ db }: Context, file: StoredFile): Promise<void> {
  await db.insertInto('files').values(file).execute();
}

export async function keepScanResult(
  { db }: Context,
  id: string,
  scanResult: StoredFile['scanResult'],
): Promise<void> {
  await db.updateTable('files').set({ scanResult }).where('id', '=', id).execute();
}

/** Only the uploader may attach a file, though anyone may keep the one that an item already has. */
export async function attachmentProblems(
  ctx: Context,
  attaching: {
    field: string;
    fileId?: string | null;
    currentId?: string | null;
    purpose: FilePurpose;
  },
): Promise<Problem[]> {
  const { field, fileId, currentId, purpose } = attaching;
  if (!fileId || fileId === currentId) return [];
  const file = await findFile(ctx, fileId);
  return file?.purpose === purpose && file.uploaderId === userIdOf(ctx.actor)
    ? []
    : [problem('NOT_FOUND', field)];
}

/** Those that are public pictures, or the caller's own private ones. */
export async function findUsableImageIds(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<string[]> {
  const isOwn = allOf(equals('purpose', 'PrivateImage'), equals('uploader_id', userIdOf(actor)));
  const rows = await db
    .selectFrom('files')
    .select('id')
    .where(among('id', ids))
    .where(anyOf(equals('purpose', 'Image'), isOwn))
    .execute();
  return rows.map(({ id }) => id);
}

/** Gives private pictures their permanent, public addresses. */
export async function publishImages({ db }: Context, ids: readonly string[]): Promise<void> {
  await db
    .updateTable('files')
    .set({ purpose: 'Image' })
    .where(among('id', ids))
    .where('purpose', '=', 'PrivateImage')
    .execute();
}

export function findOwnUploads(
  { db, actor }: Context,
  ids: readonly string[],
  purpose: FilePurpose,
): Promise<FileSummary[]> {
  return db
    .selectFrom('files')
    .select(['id', 'name', 'size'])
    .where(among('id', ids))
    .where(allOf(equals('purpose', purpose), equals('uploader_id', userIdOf(actor))))
    .execute();
}
