import { once } from 'node:events';
import type { IncomingMessage, RequestListener } from 'node:http';
import { markup } from '#common/markup.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { createRateLimiter } from '../guards/rate-limit.ts';
import type { Services } from '../services.ts';
import type { WebAdditions } from './documents.ts';
import type { FirstLoad } from './first-load.ts';
import { sendText } from './send-text.ts';
import { type PageContent, readTemplate } from './template.ts';
import { visitOf, visitorContext } from './visit.ts';

/** The client can load everything for itself, so a page waits only this share of a read's time. */
const PATIENCE = 0.1;
const BARE: PageContent = { tags: markup``, answers: [], hints: markup`` };

/** Serves the client's one HTML page, with what can be added to it in time for that address. */
export function pageHandler(
  { fixedTags, headParts }: Omit<WebAdditions, 'documents'>,
  firstLoad: FirstLoad,
  services: Services,
): RequestListener {
  const { config, clock, log } = services;
  const fill = readTemplate(config.webDir, firstLoad.starter);
  const limiter = createRateLimiter(config, clock);

  function leaveOut(error: unknown): null {
    // The upstream client has already logged a refusal, if it was a fault.
    if (!(error instanceof Refusal)) log.error({ err: error }, 'part of a page failed');
    return null;
  }

  async function contentOf(request: IncomingMessage): Promise<PageContent> {
    limiter.admit(request);
    const deadline = AbortSignal.timeout(Math.ceil(config.apiTimeoutMs * PATIENCE));
    const tooLate = once(deadline, 'abort').then(() => null);
    const visit = visitOf(request, visitorContext(request, services, deadline));
    const inTime = <Value>(work: Promise<Value>): Promise<Value | null> =>
      Promise.race([work.catch(leaveOut), tooLate]);

    const tagging = Promise.all(headParts.map((part) => inTime(part(visit))));
    const answers = (await inTime(firstLoad.answersFor(visit))) ?? [];
    const prerendered = await inTime(firstLoad.prerender(visit, answers));
    const tags = markup`${await tagging}${firstLoad.font}`;
    return { tags, answers, hints: firstLoad.hintsFor(visit), prerendered };
  }

  return (request, response) =>
    void contentOf(request)
      .catch(leaveOut)
      .then((added) => {
        const content = added ?? BARE;
        const tags = markup`${fixedTags(request.url ?? '/')}${content.tags}`;
        return sendText(request, response, { type: 'text/html', text: fill({ ...content, tags }) });
      })
      .catch((error: Error) => response.destroy(error));
}
