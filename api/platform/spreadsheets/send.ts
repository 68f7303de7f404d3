import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import type { UiLanguage } from '#domain/platform/languages.ts';
import type { TableFormat } from '#domain/spreadsheets/vocabulary.ts';
import { writeCsv, type WrittenRow } from './write-csv.ts';
import { type Sheet, writeWorkbook, writeXlsx, XLSX_TYPE } from './write-xlsx.ts';

export interface TableDownload {
  /** The file's name without its extension, in ASCII. */
  name: string;
  format: TableFormat;
  language: UiLanguage;
  /** The next batch is read only when the last one has been sent, so memory stays flat. */
  batches: AsyncIterable<WrittenRow[]> | Iterable<WrittenRow[]>;
}

/** Rests for as long as each chunk took to make, which leaves half the time to other requests. */
async function* paced(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let began = performance.now();
  for await (const chunk of chunks) {
    const took = performance.now() - began;
    yield chunk;
    await pause(took);
    began = performance.now();
  }
}

function send(
  reply: FastifyReply,
  name: string,
  format: TableFormat,
  chunks: AsyncIterable<Uint8Array>,
): Readable {
  reply.type(format === 'Xlsx' ? XLSX_TYPE : 'text/csv; charset=utf-8');
  reply.header('content-disposition', `attachment; filename="${name}.${format.toLowerCase()}"`);
  reply.header('cache-control', 'private, no-store');
  return Readable.from(paced(chunks), { objectMode: false });
}

export function sendTable(
  reply: FastifyReply,
  { name, format, language, batches }: TableDownload,
): Readable {
  return send(
    reply,
    name,
    format,
    format === 'Xlsx' ? writeXlsx(batches) : writeCsv(batches, language),
  );
}

export function sendWorkbook(
  reply: FastifyReply,
  name: string,
  sheets: readonly Sheet[],
): Readable {
  return send(reply, name, 'Xlsx', writeWorkbook(sheets));
}
