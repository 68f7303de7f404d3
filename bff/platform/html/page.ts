import { readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { join } from 'node:path';
import { Refusal } from '#domain/platform/errors.ts';
import { type Markup, markup } from '#domain/platform/markup.ts';
import { createRateLimiter } from '../guards/rate-limit.ts';
import type { Parts } from '../parts.ts';
import { Departure } from '../upstream/exchange.ts';
import { sendText } from './send-text.ts';
import { type HeadPart, visitOf, visitorContext } from './visit.ts';

/** The client can load everything for itself, so a page waits only this share of a read's time. */
const PATIENCE = 0.1;
const DESCRIPTION = /<meta\s+name="description"[^>]*>/;

/** Serves the client's one HTML page, with what each part adds to its head for that address. */
export function pageHandler(headParts: HeadPart[], parts: Parts): RequestListener {
  const { config, upstream, clock, log } = parts;
  const template = readFileSync(join(config.webDir, 'index.html'), 'utf8');
  const limiter = createRateLimiter(config, clock);

  function leaveOut(error: unknown): null {
    // The upstream client has already logged a refusal, if it was a fault.
    if (!(error instanceof Refusal)) log.error({ err: error }, 'part of a page failed');
    return null;
  }

  async function headOf(request: IncomingMessage): Promise<Markup> {
    limiter.admit(request);
    const departure = new Departure();
    const timer = setTimeout(() => departure.leave(), config.apiTimeoutMs * PATIENCE);
    const tooLate = new Promise<null>((resolve) => departure.whenLeft(() => resolve(null)));
    const visit = visitOf(request, visitorContext(request, upstream, departure));
    const tags = await Promise.all(
      headParts.map((part) => Promise.race([part(visit).catch(leaveOut), tooLate])),
    );
    clearTimeout(timer);
    return markup`${tags}`;
  }

  async function pageOf(request: IncomingMessage): Promise<string> {
    const head = (await headOf(request).catch(leaveOut))?.source ?? '';
    const page = DESCRIPTION.test(head) ? template.replace(DESCRIPTION, '') : template;
    // A function, because `$` means something in a replacement text.
    return page.replace('</head>', (end) => head + end);
  }

  return (request, response) =>
    void pageOf(request)
      .then((text) => sendText(request, response, { type: 'text/html', text }))
      .catch((error: Error) => response.destroy(error));
}
