import type { z } from 'zod';
import type { BulkOutcome } from '#domain/platform/bulk.ts';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { describeProblem, type Problem, problem, Refusal } from '#domain/platform/errors.ts';
import type { Context } from '../context.ts';
import { type Route, route } from './route.ts';

async function attempt(ctx: Context, work: () => Promise<unknown>): Promise<Problem | undefined> {
  try {
    await ctx.transaction(work);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.problems[0];
    // Earlier rows have been committed, and the caller must still hear of them.
    ctx.log.error({ err: error }, 'bulk row failed');
    return problem('INTERNAL');
  }
}

/**
 * Runs a command for each item, with the rest of the input. Each has a transaction of its own, so
 * a refused row undoes no other, and two bulk commands cannot deadlock.
 */
export function bulkRoute<Input extends { items: { id: string }[] }>(
  endpoint: Endpoint<z.ZodType<Input>, z.ZodType<BulkOutcome>>,
  handle: (ctx: Context, row: Input['items'][number] & Omit<Input, 'items'>) => Promise<unknown>,
): Route {
  return route(
    endpoint,
    async (ctx, { items, ...shared }) => {
      const rows: BulkOutcome['rows'] = [];
      for (const item of items) {
        const failure = await attempt(ctx, () => handle(ctx, { ...shared, ...item }));
        rows.push({
          id: item.id,
          error: failure ? { ...failure, message: describeProblem(failure) } : null,
        });
      }
      return { rows };
    },
    { ownTransaction: true },
  );
}
