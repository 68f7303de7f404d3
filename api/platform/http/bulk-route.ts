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
  /** Picks the items to handle ahead of the rest, where handling another would change them. */
  findFirst?: (ctx: Context, ids: string[]) => Promise<string[]>,
): Route {
  return route(
    endpoint,
    async (ctx, { items, ...shared }) => {
      const early = new Set(
        await findFirst?.(
          ctx,
          items.map(({ id }) => id),
        ),
      );
      const rows: BulkOutcome['rows'] = [];
      const inTurn = [...items.entries()].toSorted(
        ([, one], [, other]) => Number(early.has(other.id)) - Number(early.has(one.id)),
      );
      for (const [index, item] of inTurn) {
        const failure = await attempt(ctx, () => handle(ctx, { ...shared, ...item }));
        rows[index] = {
          id: item.id,
          error: failure ? { ...failure, message: describeProblem(failure) } : null,
        };
      }
      return { rows };
    },
    { ownTransaction: true },
  );
}
