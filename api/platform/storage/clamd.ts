import { createConnection } from 'node:net';
import { text } from 'node:stream/consumers';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { ApiConfig } from '../config.ts';

function lengthOf(bytes: Buffer): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  return length;
}

/** The name of what clamd finds in the bytes, or null when they are clean. Any other answer is a refusal. */
export async function findMalware(
  address: NonNullable<ApiConfig['clamd']>,
  bytes: Buffer,
): Promise<string | null> {
  const socket = createConnection(address);
  socket.setTimeout(LIMITS.scanSeconds * 1000, () => socket.destroy(new Error('clamd is silent')));
  try {
    // INSTREAM takes chunks, each after its length, and ends at an empty one.
    for (const part of ['zINSTREAM\0', lengthOf(bytes), bytes]) socket.write(part);
    if (bytes.length > 0) socket.write(Buffer.alloc(4));
    const answer = (await text(socket)).replace(/\0$/, '');
    if (answer === 'stream: OK') return null;
    const name = /^stream: (.+) FOUND/.exec(answer)?.[1];
    if (name) return name;
    throw new Error(`clamd answered: ${answer}`);
  } catch (cause) {
    throw Object.assign(new Refusal('SCANNER_UNAVAILABLE'), { cause });
  } finally {
    socket.destroy();
  }
}
