import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { Unzip, UnzipInflate } from 'fflate';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { MEGABYTE } from '#domain/platform/limits.ts';
import type { Cell } from '#domain/spreadsheets/cells.ts';
import { TABLE_LIMITS } from '#domain/spreadsheets/vocabulary.ts';

const TIMEOUT_MS = 20_000;
const HEAP_MEGABYTES = 256;
/** Deflate shrinks a thousandfold at most, so one step cannot unpack more than 16 MB. */
const STEP_BYTES = 16 * 1024;

const TOO_BIG = problem('WORKBOOK_TOO_LARGE', null, {
  maxSize: `${TABLE_LIMITS.unpackedBytes / MEGABYTE} MB`,
});

const WORKER = `
  const { parentPort, workerData } = require('node:worker_threads');
  const library = require(workerData.library);
  (library.default ?? library)(Buffer.from(workerData.bytes)).then((sheets) => parentPort.postMessage(sheets));`;

/** Counts what really comes out, because the sizes that a ZIP declares can lie. */
function refuseZipBomb(bytes: Buffer): void {
  let unpacked = 0;
  const unzip = new Unzip((entry) => {
    entry.ondata = (error, chunk) => (unpacked += error ? 0 : chunk.length);
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES));
    if (unpacked > TABLE_LIMITS.unpackedBytes) throw new Refusal(TOO_BIG);
  }
}

/** Each sheet's cells. A worker reads them, because one far-off cell makes the library fill memory. */
export async function readXlsx(bytes: Buffer): Promise<Cell[][][]> {
  let worker: Worker | undefined;
  try {
    refuseZipBomb(bytes);
    const library = createRequire(import.meta.url).resolve('read-excel-file/node');
    worker = new Worker(WORKER, {
      eval: true,
      execArgv: [],
      workerData: { library, bytes },
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
    const [sheets] = (await once(worker, 'message', {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })) as [{ data: Cell[][] }[]];
    return sheets.map(({ data }) => data);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR' ? TOO_BIG : 'NOT_A_TABLE',
    );
  } finally {
    await worker?.terminate();
  }
}
