import { parse } from 'node:querystring';
import { bundleEndpoint } from '#domain/platform/bundles.ts';
import type { Envelope } from '#domain/platform/endpoint.ts';
import { found } from '#domain/platform/errors.ts';
import type { Context } from '../context.ts';
import { describeError } from './errors.ts';
import { enforceAccess, responderFor } from './respond.ts';
import { type Call, route, type Route } from './route.ts';

/** Answers several of these routes' reads in one request, whose token is checked once. */
export function bundleRoute(routes: readonly Route[]): Route {
  const reads = new Map(
    routes.flatMap((each) =>
      each.kind === 'contract' && each.endpoint.method === 'GET'
        ? [[each.endpoint.path as string, each] as const]
        : [],
    ),
  );

  async function answer(ctx: Context, address: string, call: Call): Promise<Envelope<unknown>> {
    const startedAt = performance.now();
    const [path = ''] = address.split('?', 1);
    const read = reads.get(path);
    const name = read ? path : 'unknown';
    let envelope: Envelope<unknown>;
    try {
      enforceAccess(ctx.actor, found(read).endpoint);
      const query = parse(address.slice(path.length + 1), '&', '=', { maxKeys: 0 });
      envelope = {
        response: await responderFor(found(read))(ctx, query, call),
        errorMessage: null,
      };
    } catch (error) {
      const errorMessage = describeError(error, ctx.log, { route: name, ip: call.ip });
      envelope = { response: null, errorMessage };
    }
    const status = envelope.errorMessage?.status ?? 200;
    call.observe({ method: 'GET', route: name, status, ms: performance.now() - startedAt });
    return envelope;
  }

  return route(
    bundleEndpoint,
    async (ctx, { addresses }, call) => {
      // A key's allowance is of reads, however they travel.
      if (ctx.actor.kind === 'service')
        await Promise.all(addresses.slice(1).map(call.authenticateAgain));
      return Promise.all(addresses.map((each) => answer(ctx, each, call)));
    },
    { onlyReads: true, takesTemporaryPassword: true },
  );
}
