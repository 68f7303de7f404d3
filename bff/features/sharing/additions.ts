import type { PublicDocument, WebAdditions } from '#bff/platform/html/documents.ts';
import type { HeadPart } from '#bff/platform/html/visit.ts';
import { markup } from '#common/markup.ts';
import type { Clock } from '#domain/platform/time.ts';
import { FEED_PATH } from '#domain/syndication/vocabulary.ts';
import { linkPreview, searchEngineRule } from './link-preview.ts';
import { sitemap } from './sitemap.ts';
import { structuredData } from './structured-data.ts';

/** Crawlers need `/graphql` to draw a page, previews need `/badge/`, and calendar services `/calendars/`. */
const NOT_FOR_CRAWLERS = [
  '/credentials/',
  '/dashboard',
  '/graphiql',
  '/invitation',
  '/login',
  '/search',
  '/sso/',
  '/unsubscribe',
];

function robots(publicUrl: string): PublicDocument {
  const lines = [
    'User-agent: *',
    ...NOT_FOR_CRAWLERS.map((path) => `Disallow: ${path}`),
    '',
    `Sitemap: ${publicUrl}/sitemap.xml`,
  ];
  return { type: 'text/plain', write: async () => `${lines.join('\n')}\n` };
}

const feedLink: HeadPart = async ({ path }) =>
  path === '/' || path === '/activities'
    ? markup`<link rel="alternate" type="application/atom+xml" href="${FEED_PATH}">`
    : null;

export function sharingAdditions(publicUrl: string, clock: Clock): WebAdditions {
  return {
    fixedTags: searchEngineRule,
    headParts: [linkPreview(publicUrl), structuredData, feedLink],
    documents: new Map([
      ['/robots.txt', robots(publicUrl)],
      ['/sitemap.xml', sitemap(publicUrl, clock)],
    ]),
  };
}
