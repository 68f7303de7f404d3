import type { Dispatcher } from 'undici';
import type { Answer } from './answer.ts';

/** The reads in flight for one caller. An AbortSignal would do, at several times the cost. */
export class Departure {
  hasLeft = false;
  readonly #cancels: (() => void)[] = [];

  leave(): void {
    this.hasLeft = true;
    for (const cancel of this.#cancels.splice(0)) cancel();
  }

  whenLeft(cancel: () => void): void {
    if (this.hasLeft) cancel();
    else this.#cancels.push(cancel);
  }
}

function parseJson(chunks: Buffer[]): unknown {
  try {
    return JSON.parse(String(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)));
  } catch {
    return undefined;
  }
}

/** Sends a request and collects its answer, without the stream that undici's `request` makes for each. */
export function exchange(
  pool: Dispatcher,
  request: Dispatcher.DispatchOptions,
  departure?: Departure,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let status = 0;
    pool.dispatch(request, {
      onConnect: (abort) => departure?.whenLeft(abort),
      onHeaders(statusCode) {
        status = statusCode;
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () => resolve({ status, body: parseJson(chunks) }),
      onError: reject,
    });
  });
}
