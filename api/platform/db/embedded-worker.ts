import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { WorkerReply, WorkerRequest } from './embedded.ts';
import { openPglite } from './pglite.ts';

const port = parentPort as MessagePort;
const pglite = await openPglite(workerData as string);

async function run(text: string, parameters: readonly unknown[]): Promise<WorkerReply> {
  try {
    const result =
      parameters.length > 0
        ? await pglite.query(text, [...parameters])
        : (await pglite.exec(text)).at(-1);
    // Kysely reports a row count only for the commands that write, and PGlite names no command.
    const rowCount = result?.affectedRows ?? 0;
    return { result: { command: 'UPDATE', rowCount, rows: result?.rows ?? [] } };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { error: { message, code } };
  }
}

async function answer(request: WorkerRequest): Promise<void> {
  const reply =
    request === 'close' ? await pglite.close() : await run(request.text, request.parameters);
  port.postMessage(reply, []);
}

port.on('message', (request: WorkerRequest) => void answer(request));
port.postMessage('ready', []);
