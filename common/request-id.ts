export const REQUEST_ID_HEADER = 'x-request-id';

/** The caller's id when it is harmless in a log and a header, and otherwise a new one. */
export function requestIdFrom(header: unknown): string {
  return typeof header === 'string' && /^[\w-]{1,64}$/.test(header) ? header : crypto.randomUUID();
}
