import type { Context } from '#bff/platform/context.ts';
import type { PublicDocument } from '#bff/platform/html/documents.ts';
import { markup } from '#common/markup.ts';
import { activityEndpoints } from '#domain/activities/contract.ts';
import { articleEndpoints } from '#domain/articles/contract.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Page } from '#domain/platform/paging.ts';
import { type Clock, HOUR } from '#domain/platform/time.ts';
import { PAGE_PATHS } from './subjects.ts';

const FIXED_PAGES = [
  '/',
  '/activities',
  '/communities',
  '/articles',
  '/partners',
  '/faq',
  '/guide',
  '/support',
  '/contact',
  '/verify',
  '/terms',
  '/privacy_policy',
];

/** Together they stay under the protocol's 50,000 addresses, and so far under its 50 MB. */
const MOST = { Activity: 40_000, Community: 4_000, Article: 4_000 };

const NEWEST_FIRST = {
  first: LIMITS.pageSize,
  sortField: 'PublishDate',
  sortDirection: 'Descending',
} as const;

async function pathsOf(
  kind: keyof typeof MOST,
  read: (paging: typeof NEWEST_FIRST & { after?: string }) => Promise<Page<{ id: string }>>,
): Promise<string[]> {
  const paths: string[] = [];
  let after: string | undefined;
  do {
    const { edges, hasNextPage } = await read({ ...NEWEST_FIRST, after });
    paths.push(...edges.map(({ node }) => PAGE_PATHS[kind] + node.id));
    after = hasNextPage ? edges.at(-1)?.cursor : undefined;
  } while (after && paths.length < MOST[kind]);
  return paths;
}

async function writeSitemap({ api }: Context, publicUrl: string): Promise<string> {
  const paths = [
    FIXED_PAGES,
    await pathsOf('Community', (paging) => api(communityEndpoints.list, paging)),
    await pathsOf('Article', (paging) => api(articleEndpoints.list, paging)),
    await pathsOf('Activity', (paging) =>
      api(activityEndpoints.list, { ...paging, activityAvailabilityFilter: 'All' }),
    ),
  ].flat();
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${paths.map((path) => markup`<url><loc>${publicUrl + path}</loc></url>\n`)}</urlset>
`.source;
}

/** Written at most once an hour, however many ask. A failure is not kept. */
export function sitemap(publicUrl: string, clock: Clock): PublicDocument {
  let kept: { text: Promise<string>; writtenAt: number } | undefined;
  return {
    type: 'application/xml',
    write(ctx) {
      const now = Date.parse(clock.now());
      if (!kept || now - kept.writtenAt >= HOUR) {
        kept = { text: writeSitemap(ctx, publicUrl), writtenAt: now };
        kept.text.catch(() => (kept = undefined));
      }
      return kept.text;
    },
  };
}
