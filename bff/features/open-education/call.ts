import type { Context } from '#bff/platform/context.ts';
import type { Instant } from '#domain/platform/time.ts';

/** One request, which is read as a visitor's whoever makes it. */
export interface Call {
  ctx: Context;
  /** The id in the path, if it has one. */
  uuid: string;
  search: URLSearchParams;
  now: Instant;
}
