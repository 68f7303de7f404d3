import type { Context } from '#api/platform/context.ts';
import { systemClock } from '#domain/platform/time.ts';
import { apiConfig } from '../configs.ts';
import { prepare } from '../process.ts';

/** Opens the database for one piece of work, which is done as the system. A server may be running. */
export async function withCampus<Result>(
  work: (ctx: Context) => Promise<Result>,
  { besideServer = true } = {},
): Promise<Result> {
  const { settings, log } = prepare();
  const { openCampus } = await import('#api/open.ts');
  const campus = await openCampus(apiConfig(settings, {}), {
    clock: systemClock,
    log,
    besideServer,
  });
  return work(campus.ctx).finally(() => campus.close());
}

export function inTransaction<Result>(work: (ctx: Context) => Promise<Result>): Promise<Result> {
  return withCampus((ctx) => ctx.transaction(() => work(ctx)));
}
