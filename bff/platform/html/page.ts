import { once } from 'node:events';
import type { IncomingMessage, RequestListener } from 'node:http';
import { markup } from '#common/markup.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { GraphQLServer } from '../graphql/server.ts';
import { createRateLimiter } from '../guards/rate-limit.ts';
import { createBriefCache, type SharedText } from '../http/brief-cache.ts';
import type { Services } from '../services.ts';
import { readBuiltFiles } from './built-files.ts';
import type { WebAdditions } from './documents.ts';
import { createFirstLoad, type InTime } from './first-load.ts';
import { sendText } from './send-text.ts';
import { readTemplate } from './template.ts';
import { languageOf, visitOf, visitorContext } from './visit.ts';

/** The client can load everything for itself, so a page waits only this share of a read's time. */
const PATIENCE = 0.1;

/** Serves the client's one HTML page, with what can be added to it in time for that address. */
export function pageHandler(
  { fixedTags, headParts }: Omit<WebAdditions, 'documents'>,
  graphql: GraphQLServer,
  services: Services,
): RequestListener {
  const { config, clock, log } = services;
  const files = readBuiltFiles(config.webDir);
  const [fill, firstLoad] = [
    readTemplate(config.webDir, files.starter),
    createFirstLoad(graphql, files, services),
  ];
  const [limiter, cache] = [createRateLimiter(config, clock), createBriefCache(services)];

  function leaveOut(error: unknown): null {
    // The upstream client has already logged a refusal, if it was a fault.
    if (!(error instanceof Refusal)) log.error({ err: error }, 'part of a page failed');
    return null;
  }

  async function write(request: IncomingMessage): Promise<SharedText> {
    // A page from the cache costs next to nothing, and is not counted.
    limiter.admit(request);
    const deadline = AbortSignal.timeout(Math.ceil(config.apiTimeoutMs * PATIENCE));
    const tooLate = once(deadline, 'abort').then(() => null);
    const visit = visitOf(request, visitorContext(request, services, deadline));
    const inTime: InTime = (work) => Promise.race([work.catch(leaveOut), tooLate]);

    const [tags, content] = await Promise.all([
      Promise.all(headParts.map((part) => inTime(part(visit)))),
      firstLoad(visit, inTime),
    ]);
    const text = fill({ ...content, tags: markup`${fixedTags(visit.address)}${tags}` });
    return { text, isWhole: !!content.prerendered && !deadline.aborted };
  }

  async function pageFor(request: IncomingMessage): Promise<string> {
    const visit = visitOf(request, visitorContext(request, services));
    const page = await cache(`${languageOf(visit)} ${visit.address}`, () => write(request)).catch(
      leaveOut,
    );
    return (
      page?.text ??
      fill({ tags: markup`${fixedTags(visit.address)}`, answers: [], hints: markup`` })
    );
  }

  return (request, response) =>
    void pageFor(request)
      .then((text) => sendText(request, response, { type: 'text/html', text }))
      .catch((error: Error) => response.destroy(error));
}
