import { RequestError } from '../request-error.ts';

const RETRIES = 3;
const FIRST_DELAY_MS = 1_000;
const LONGEST_DELAY_MS = 30_000;

/** Tries again after a fault, never after a refusal. Only for calls that are safe to repeat. */
export async function withRetries<Result>(call: () => Promise<Result>): Promise<Result> {
  for (let retry = 0; ; retry += 1) {
    try {
      return await call();
    } catch (error) {
      if (retry === RETRIES || !(error instanceof RequestError && error.isFault)) throw error;
      const delay = Math.min(FIRST_DELAY_MS * 2 ** retry, LONGEST_DELAY_MS);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
