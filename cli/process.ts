import { once } from 'node:events';
import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import type { DestinationStream, Logger } from 'pino';
import { explainListenError } from '#common/server/startup-error.ts';
import { createLog } from './log.ts';
import { readSettings, type Settings } from './settings.ts';

export interface Prepared {
  settings: Settings;
  log: Logger;
}

/** What every command starts from. */
export function prepare(logTo?: DestinationStream): Prepared {
  const settings = readSettings(process.env);
  return { settings, log: createLog(settings.LOG_LEVEL, logTo) };
}

/** Finds a busy port before the database is opened, which can take a while. */
export async function refuseBusyPort(
  address: Parameters<typeof explainListenError>[1],
): Promise<void> {
  const probe = createServer().listen(address.port, address.host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw explainListenError(error, address);
  }
  await once(probe.close(), 'close');
}

/** On a large machine V8 lets a heap grow fourfold between full collections, though a server keeps little. */
function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
}

export interface Part {
  close(): Promise<void>;
}

/**
 * Runs `start`, waits for the signal to stop, then closes the parts that it kept, last first, so
 * that each can finish its work. A second signal ends the process at once.
 */
export async function runUntilStopped(
  start: (keep: <Kept extends Part>(part: Kept) => Kept) => Promise<void>,
): Promise<void> {
  keepHeapSmall();
  const parts: Part[] = [];
  const stopping = new AbortController();
  try {
    await start((part) => {
      parts.unshift(part);
      return part;
    });
    await Promise.race(
      ['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal: stopping.signal })),
    );
  } finally {
    stopping.abort();
    for (const part of parts) await part.close();
  }
}
