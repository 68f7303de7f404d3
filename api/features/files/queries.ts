import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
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

export async function insertFile({ db }: Context, file: StoredFile): Promise<void> {
  await db.insertInto('files').values(file).execute();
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
