import type { RequestListener } from 'node:http';
import type { Markup } from '#common/markup.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { Context } from '../context.ts';
import { sendRefusal } from '../http/respond.ts';
import type { Services } from '../services.ts';
import { sendText } from './send-text.ts';
import { type HeadPart, visitorContext } from './visit.ts';

/** A text at a fixed address, such as the sitemap, made from what a visitor may read. */
export interface PublicDocument {
  type: string;
  write: (ctx: Context) => Promise<string>;
}

/** What features add to the built client. */
export interface WebAdditions {
  /** Tags that the address alone decides. A page has them even when nothing may be read for it. */
  fixedTags: (address: string) => Markup | null;
  headParts: HeadPart[];
  documents: Map<string, PublicDocument>;
}

export function documentHandler(
  { type, write }: PublicDocument,
  services: Services,
): RequestListener {
  return (request, response) =>
    void write(visitorContext(request, services))
      .then((text) => sendText(request, response, { type, text }))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) services.log.error({ err: error }, 'document failed');
        sendRefusal(response, new Refusal('UNAVAILABLE'));
      });
}
