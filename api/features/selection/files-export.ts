import type { Readable } from 'node:stream';
import type { Context } from '#api/platform/context.ts';
import { safeName, type ZipEntry, zipOf } from '#api/platform/storage/zip.ts';
import type { Attachment } from '#domain/files/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { selectionEndpoints } from '#domain/selection/contract.ts';
import { signedRequest } from '../enrollments/spreadsheets/signed-request.ts';
import { scannedEntry } from '../files/scanning.ts';
import { findAnswerSheets } from '../forms/queries/answers.ts';
import { findUsers } from '../users/queries.ts';
import { readApplications } from './queries/list.ts';

export const filesDownload =
  signedRequest<InputOf<typeof selectionEndpoints.exportFiles>>('application-files');

/** Enough of an id to keep namesakes' folders apart. */
const ID_DIGITS = 8;

export async function openFiles(visitor: Context, token: string): Promise<Readable> {
  const { ctx, request } = await filesDownload.open(visitor, token);
  const entries: ZipEntry[] = [];
  for await (const enrollments of readApplications(ctx, {
    ...request,
    sortField: 'ApplicantName',
  })) {
    const sheets = await findAnswerSheets(
      ctx,
      enrollments.map(({ id }) => id),
    );
    const people = await findUsers(
      ctx,
      enrollments.map(({ applicantId }) => applicantId),
    );
    for (const { id, applicantId, file: archive } of enrollments) {
      const { name = '', surname = '' } = people.find((person) => person.id === applicantId) ?? {};
      const folder = `${safeName(`${surname} ${name}`.trim())}-${id.slice(-ID_DIGITS)}`;
      const add = async (prefix: string, file: Attachment | null): Promise<unknown> =>
        file &&
        entries.push(
          await scannedEntry(ctx, file.fileId, `${folder}/${prefix}-${safeName(file.name)}`),
        );
      // No question's key has a dot.
      await add('application.files', archive);
      for (const { question, file } of sheets.find((sheet) => sheet.id === id)?.answers ?? [])
        await add(question.key, file);
    }
  }
  return zipOf(entries, new Date(ctx.clock.now()));
}
