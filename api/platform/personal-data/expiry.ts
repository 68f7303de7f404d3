import { after, HOUR, type Instant } from '#domain/platform/time.ts';
import type { Context } from '../context.ts';
import type { Sweep } from '../feature.ts';

/** A sweep that removes what dates from `cutoff` or earlier, a period before now. */
export function expiry(
  what: string,
  periodMs: number,
  remove: (ctx: Context, cutoff: Instant) => Promise<void>,
): Sweep {
  return {
    name: `expire ${what}`,
    everyMs: 6 * HOUR,
    run: (ctx) => remove(ctx, after(ctx.clock.now(), -periodMs)),
  };
}
