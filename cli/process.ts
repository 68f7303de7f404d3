import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Logger, pino } from 'pino';
import { explainListenError } from '#domain/platform/startup-error.ts';
import { readSettings, type Settings } from './settings.ts';

/** What every command starts from. */
export function prepare(): { settings: Settings; log: Logger } {
  const settings = readSettings(process.env);
  return { settings, log: pino({ level: settings.LOG_LEVEL }) };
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

/** Waits for the signal to stop, then closes the parts in order. A second signal ends it at once. */
export async function runUntilStopped(...parts: { close(): Promise<void> }[]): Promise<void> {
  const stopping = new AbortController();
  await Promise.race(
    ['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal: stopping.signal })),
  );
  stopping.abort();
  for (const part of parts) await part.close();
}
