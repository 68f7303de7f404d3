import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { createRateLimiter } from '#bff/platform/guards/rate-limit.ts';
import { sendText } from '#bff/platform/html/send-text.ts';
import { visitOf, visitorContext } from '#bff/platform/html/visit.ts';
import type { Services } from '#bff/platform/services.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { findRead } from './paths.ts';
import { Problem } from './problems.ts';

const VERSION = '6.0';
const OWN_TYPE = 'application/vnd.oeapi+json';
const METHODS = 'GET, HEAD, OPTIONS';

/** The standard's guide negotiates its own type, and its schema lists plain JSON. */
function typeFor(accept = '*/*'): string {
  const ranges = accept.toLowerCase().split(',');
  const versions = ranges
    .filter((range) => range.trim().startsWith(OWN_TYPE))
    .map((range) => /;\s*version="?([^;"\s]{1,20})/.exec(range)?.[1] ?? VERSION);
  // A later minor version may be answered with an earlier one.
  if (versions.some((version) => /^6(\.\d+)*$/.test(version)))
    return `${OWN_TYPE};version=${VERSION}`;
  const [requestedVersion] = versions;
  if (requestedVersion === undefined) return 'application/json';
  const more = { requestedVersion, supportedVersions: [VERSION] };
  throw new Problem(406, `Version ${requestedVersion} cannot be served.`, more);
}

/** The public catalogue as the Open Education API, read-only. */
export function openEducationHandler(services: Services): RequestListener {
  const { config, clock, log } = services;
  const limiter = createRateLimiter(config, clock);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    limiter.admit(request);
    const { path, search, ctx } = visitOf(request, visitorContext(request, services));
    const { read, uuid } = findRead(path);
    if (request.method !== 'GET' && request.method !== 'HEAD')
      throw new Problem(405, 'The catalogue can only be read.');
    const type = typeFor(request.headers.accept);
    const text = JSON.stringify(await read({ ctx, uuid, search, now: clock.now() }));
    sendText(request, response, { type, text, vary: 'Accept' });
  }

  function problemOf(error: unknown): Problem {
    if (error instanceof Problem) return error;
    if (!(error instanceof Refusal)) log.error({ err: error }, 'open education failed');
    const { status, message } = error instanceof Refusal ? error : new Refusal('INTERNAL');
    return new Problem(status === 422 ? 400 : status, message);
  }

  return (request, response) => {
    response.setHeader('access-control-allow-origin', '*').setHeader('allow', METHODS);
    if (request.method === 'OPTIONS')
      return void response.writeHead(204, { 'access-control-allow-headers': '*' }).end();
    answer(request, response).catch((error: unknown) => {
      const problem = problemOf(error);
      if (error instanceof Refusal && error.code === 'RATE_LIMITED')
        response.setHeader('retry-after', String(error.problems[0]?.params.seconds));
      response.writeHead(problem.status, {
        'content-type': 'application/problem+json',
        'cache-control': 'no-store',
      });
      response.end(JSON.stringify(problem));
    });
  };
}
