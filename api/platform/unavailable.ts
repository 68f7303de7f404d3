import { Refusal } from '#domain/platform/errors.ts';

/** For a server that we depend on and cannot reach. The cause is logged, and never shown. */
export function unavailable(cause: unknown): Refusal {
  return Object.assign(new Refusal('UNAVAILABLE'), { cause });
}
