import { once } from 'node:events';
import { chmod, rm } from 'node:fs/promises';
import { createConnection, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { deserialize, serialize } from 'node:v8';
import type { Logger } from 'pino';
import { StartupError } from '#common/server/startup-error.ts';
import { isErrorCode, Refusal } from '#domain/platform/errors.ts';
import type { WorkerReply, WorkerRequest } from './embedded.ts';
import type { Connection, Engine } from './engine.ts';

// Only one process can open the embedded database. So that a command can run beside the server, the
// server lends its connection over a socket in DATA_DIR, whose owner can read the database anyway.

/** Systems cut a socket's path at about this many bytes. */
const LONGEST_PATH = 100;
/** Everyone else waits for the connection, so a command that has stalled loses it. */
const IDLE_MS = 10_000;

function socketIn(dataDir: string): string | null {
  const path = join(dataDir, 'database.sock');
  return process.platform === 'win32' || Buffer.byteLength(path) > LONGEST_PATH ? null : path;
}

const send = (socket: Socket, message: WorkerRequest | WorkerReply): boolean =>
  socket.write(`${serialize(message).toString('base64')}\n`);

const decode = (line: string): unknown => deserialize(Buffer.from(line, 'base64'));

/** They end when the socket does, in whatever way. */
function linesOf(socket: Socket): AsyncIterableIterator<string> {
  const reader = createInterface({ input: socket });
  socket.on('error', () => {}).on('close', () => reader.close());
  return reader[Symbol.asyncIterator]();
}

async function serveBorrower(engine: Engine, socket: Socket): Promise<void> {
  const lines = linesOf(socket);
  const connection = await engine.connect({ patiently: true });
  try {
    for await (const line of lines) {
      socket.setTimeout(0);
      const { text, parameters } = decode(line) as Exclude<WorkerRequest, 'close'>;
      const reply = await connection.query(text, parameters).then(
        (result) => ({ result }),
        ({ message, code }: NodeJS.ErrnoException) => ({ error: { message, code } }),
      );
      send(socket.setTimeout(IDLE_MS), reply);
    }
  } finally {
    // A command that was killed leaves its transaction open.
    await connection.query('rollback').finally(() => connection.release());
  }
}

/** Gives the function that stops lending. */
export async function lendDatabase(
  engine: Engine,
  dataDir: string,
  log: Logger,
): Promise<() => Promise<void>> {
  const path = engine.kind === 'embedded' && socketIn(dataDir);
  if (!path) return async () => {};
  const server = createServer((socket) => {
    socket.setTimeout(IDLE_MS).on('timeout', () => socket.destroy());
    serveBorrower(engine, socket)
      .catch((error: unknown) => log.warn({ err: error }, 'a command lost the database'))
      .finally(() => socket.destroy());
  });
  try {
    // We hold the database's lock, so a socket that is there was left by a crash.
    await rm(path, { force: true });
    await once(server.listen(path), 'listening');
    await chmod(path, 0o600);
  } catch (error) {
    server.close();
    log.warn({ err: error }, 'DATA_DIR takes no socket, so commands need this server stopped');
    return async () => {};
  }
  return async () => {
    await once(server.close(), 'close');
  };
}

async function borrowConnection(path: string): Promise<Connection> {
  const socket = createConnection(path);
  await once(socket, 'connect');
  const replies = linesOf(socket);
  return {
    async query(text, parameters = []) {
      send(socket, { text, parameters });
      const line = await replies.next().catch(() => null);
      if (!line || line.done) throw new StartupError('The server stopped answering. Try again.');
      const reply = decode(line.value) as WorkerReply;
      if ('result' in reply) return reply.result;
      const { code } = reply.error;
      throw isErrorCode(code) ? new Refusal(code) : Object.assign(new Error(), reply.error);
    },
    release: () => void socket.destroy(),
  };
}

/** The database of the server that runs in this directory, or null when none does. */
export async function borrowDatabase(dataDir: string): Promise<Engine | null> {
  const path = socketIn(dataDir);
  const trial = path && (await borrowConnection(path).catch(() => null));
  if (!path || !trial) return null;
  trial.release();
  return { kind: 'borrowed', connect: () => borrowConnection(path), close: async () => {} };
}
