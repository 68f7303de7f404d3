import type { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import type { Feature } from '#api/platform/feature.ts';
import { callerAddress } from '#api/platform/http/caller.ts';
import { rawRoute, type Route } from '#api/platform/http/route.ts';
import { translator } from '#api/platform/i18n.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { firstUiLanguage, type UiLanguage } from '#domain/platform/languages.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { embedInput, type FeedInput, feedInput } from '#domain/syndication/inputs.ts';
import { EMBED_PATH, FEED_PATH } from '#domain/syndication/vocabulary.ts';
import { addressReader } from './address.ts';
import { atomFeed } from './atom.ts';
import { embedPage, refusalPage } from './embed.ts';
import { type Listing, readListing } from './listing.ts';

/** A whole campus may read its own home page from one address. */
const READS: RateLimit = { name: 'embedded lists and feeds', max: 10_000, windowMs: 5 * MINUTE };
const SHOWN_OF_A_NAME = 60;

function reasonOf(
  { code, problems: [first] }: Refusal,
  language: UiLanguage,
  path: string,
): string {
  const t = translator('syndication', language);
  if (code === 'NOT_FOUND') return t('noSuchList', { path });
  if (code === 'RATE_LIMITED') return t('tooMany');
  if (code === 'COLOUR_UNREADABLE') return t('badColour');
  const field = first?.field?.replace(/\.\d+$/, '').slice(0, SHOWN_OF_A_NAME);
  return t(code === 'BAD_REQUEST' ? 'unknownValue' : 'badValue', { field });
}

interface Form<Input> {
  path: string;
  summary: string;
  query: z.ZodObject & z.ZodType<Input>;
  type: string;
  write: (listing: Listing, input: Input, ctx: Context) => string;
  refuse: (language: UiLanguage, reason: string) => { type: string; text: string };
}

/** It takes every name in its folder, so that a mistyped one is refused in the same form. */
function listRoute<Input extends FeedInput>({
  path,
  summary,
  query,
  type,
  write,
  refuse,
}: Form<Input>): Route {
  const readAddress = addressReader(query);
  return rawRoute({
    method: 'GET',
    path: path.replace(/[^/]+$/, ':name'),
    summary,
    access: 'public',
    query,
    produces: `${type}; charset=utf-8`,
    async handle(ctx, request, reply) {
      const { pathname, searchParams: search } = new URL(request.url, ctx.config.publicUrl);
      reply.header('access-control-allow-origin', '*');
      try {
        if (pathname !== path) throw new Refusal('NOT_FOUND');
        await spendAllowance(ctx, READS, callerAddress(request));
        const input: Input = readAddress(search);
        const text = write(await readListing(ctx, input, { path, search }), input, ctx);
        reply.header('cache-control', 'public, max-age=300');
        return text;
      } catch (error) {
        if (!(error instanceof Refusal) || error.status >= 500) throw error;
        const language = firstUiLanguage(search.getAll('lng'));
        const refusal = refuse(language, reasonOf(error, language, path));
        if (error.code === 'RATE_LIMITED')
          reply.header('retry-after', error.problems[0]?.params.seconds);
        reply.status(error.status === 422 ? 400 : error.status).header('cache-control', 'no-store');
        reply.type(`${refusal.type}; charset=utf-8`);
        return refusal.text;
      }
    },
  });
}

export const syndication: Feature = {
  routes: [
    listRoute({
      path: EMBED_PATH,
      summary: 'With the name `activities`: the catalogue as a page that any site may frame.',
      query: embedInput,
      type: 'text/html',
      write: (listing, { colour }) => embedPage(listing, colour),
      refuse: (language, reason) => ({ type: 'text/html', text: refusalPage(language, reason) }),
    }),
    listRoute({
      path: FEED_PATH,
      summary: 'With the name `activities.atom`: the catalogue as an Atom feed.',
      query: feedInput,
      type: 'application/atom+xml',
      write: (listing, _, { clock }) => atomFeed(listing, clock.now()),
      refuse: (_, reason) => ({ type: 'text/plain', text: `${reason}\n` }),
    }),
  ],
};
