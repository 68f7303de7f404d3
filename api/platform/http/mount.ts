import { createHash } from 'node:crypto';
import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from 'fastify';
import { IDEMPOTENCY_HEADER } from '#common/idempotency.ts';
import { type Actor, VISITOR } from '#domain/access/actor.ts';
import type { Endpoint, Envelope } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { Context } from '../context.ts';
import { onceAround } from '../idempotency/once.ts';
import { actingAs } from '../personal-data/acting.ts';
import { callerAddress } from './caller.ts';
import { sendError, statusOf } from './errors.ts';
import { enforceAccess, responderFor } from './respond.ts';
import { type ContractRoute, isCommand, type RawRoute, type Served } from './route.ts';

export interface Mounting {
  base: Context;
  /** Refuses a token that names nobody. */
  authenticate: (ctx: Context, bearer: string) => Promise<Actor>;
  observe: (served: Served, log: FastifyBaseLogger) => void;
}

function bearerOf(request: FastifyRequest): string | null {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? null;
}

function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  return headers[IDEMPOTENCY_HEADER]?.toString();
}

function contentOf({ url, body }: FastifyRequest): string[] {
  return [url, Buffer.isBuffer(body) ? createHash('sha256').update(body).digest('base64url') : ''];
}

async function contextFor(
  { base, authenticate }: Mounting,
  bearer: string | null,
  { requestId, ...demands }: Pick<Endpoint, 'access' | 'keyScopes'> & { requestId: string },
): Promise<Context> {
  const ctx = { ...base, actor: VISITOR, log: base.log.child({ reqId: requestId }) };
  const actor = bearer === null ? VISITOR : await authenticate(ctx, bearer);
  enforceAccess(actor, demands);
  return actingAs(ctx, actor);
}

function refuseTemporaryPassword({ actor }: Context): void {
  if (actor.kind === 'user' && actor.requirePasswordChange)
    throw new Refusal('PASSWORD_CHANGE_REQUIRED');
}

export function mountContractRoute(
  server: FastifyInstance,
  mounting: Mounting,
  route: ContractRoute,
): void {
  const { method, path, access, keyScopes, inputIn } = route.endpoint;
  const respond = responderFor(route);

  server.route({
    method,
    url: path,
    async handler(request, reply): Promise<Envelope<unknown>> {
      const bearer = bearerOf(request);
      const ctx = await contextFor(mounting, route.ignoresSession ? null : bearer, {
        access,
        keyScopes,
        requestId: request.id,
      });
      if (method === 'POST' && !route.takesTemporaryPassword) refuseTemporaryPassword(ctx);
      const response = await respond(ctx, inputIn === 'query' ? request.query : request.body, {
        bearer,
        ip: callerAddress(request),
        cookies: request.headers.cookie,
        userAgent: request.headers['user-agent'],
        idempotencyKey: idempotencyKeyOf(request),
        authenticateAgain: () => mounting.authenticate(ctx, bearer ?? ''),
        observe: (served) => mounting.observe(served, ctx.log),
      });
      reply.header('cache-control', 'no-store');
      return { response, errorMessage: null };
    },
  });
}

export function mountRawRoute(server: FastifyInstance, mounting: Mounting, route: RawRoute): void {
  const { method, path, access, keyScopes, body } = route;
  const contexts = new WeakMap<object, Context>();

  // A scope of its own keeps this route's body parser from the others.
  void server.register(async (scope) => {
    if (body) {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));
    }
    scope.route<{ Params: Record<string, string> }>({
      method,
      url: path,
      bodyLimit: body?.maxBytes,
      // Before the body is read, so that a stranger cannot make us hold an upload.
      async onRequest(request) {
        const ctx = await contextFor(mounting, bearerOf(request), {
          access,
          keyScopes,
          requestId: request.id,
        });
        if (method === 'POST' && access === 'signedIn') refuseTemporaryPassword(ctx);
        contexts.set(request, ctx);
      },
      handler(request, reply) {
        const ctx = contexts.get(request) as Context;
        reply.type(route.produces);
        const handle = (): Promise<unknown> => route.handle(ctx, request, reply);
        const idempotencyKey = idempotencyKeyOf(request);
        if (idempotencyKey === undefined || !isCommand(route)) return handle();
        const keyed = { idempotencyKey, ip: callerAddress(request), content: contentOf(request) };
        return onceAround(ctx, keyed, handle);
      },
      errorHandler: (error, _, reply) =>
        sendError(reply, body && statusOf(error) === 413 ? body.refuseLarger() : error),
    });
  });
}
