import type { IncomingMessage } from 'node:http';
import { Transform } from 'node:stream';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { BffConfig } from '../config.ts';
import { callerNamer } from './caller.ts';

const { graceSeconds, bytesPerSecond, callerBytes, allBytes } = LIMITS.upload;
const TOO_SLOW = problem('UPLOAD_TOO_SLOW', null, { value: bytesPerSecond / 1_000 });

export interface Upload {
  /** The request's body. It fails with a Refusal when it passes a limit. */
  body: Transform;
  /** Call it once the request has been answered. */
  release(): void;
}

/** The API holds a body in memory until it answers, so bodies are limited in pace and in sum. */
export function createUploadGuard(config: BffConfig): (request: IncomingMessage) => Upload {
  const callerOf = callerNamer(config);
  const heldBy = new Map<string, number>();
  let heldByAll = 0;

  function hold(caller: string, bytes: number): boolean {
    const held = (heldBy.get(caller) ?? 0) + bytes;
    if (held > 0) heldBy.set(caller, held);
    else heldBy.delete(caller);
    heldByAll += bytes;
    return held <= callerBytes && heldByAll <= allBytes;
  }

  return (request) => {
    const [caller, began] = [callerOf(request), performance.now()];
    let received = 0;
    const body = new Transform({
      transform(chunk: Buffer, _, done) {
        received += chunk.length;
        done(hold(caller, chunk.length) ? null : new Refusal('FILES_BUSY'), chunk);
      },
    });
    const pace = setInterval(() => {
      const due = ((performance.now() - began) / 1_000 - graceSeconds) * bytesPerSecond;
      if (!request.complete && received < due) body.destroy(new Refusal(TOO_SLOW));
    }, 1_000);
    // A stream of its own, because undici destroys a body that the API refuses early, which must
    // not take the caller's socket along.
    request.once('error', (error) => body.destroy(error)).pipe(body);

    return {
      body,
      release() {
        clearInterval(pace);
        request.unpipe().resume();
        hold(caller, -received);
      },
    };
  };
}
