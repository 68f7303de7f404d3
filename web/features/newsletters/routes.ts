import query from '#web/__generated__/NewsletterPageQuery$parameters.ts';
import reopenedQuery from '#web/__generated__/ReopenedPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { newslettersSearch } from './search.ts';

export const newsletterRoutes: FeatureRoutes = {
  dashboard: {
    sendNewsletter: screen({
      query,
      search: newslettersSearch,
      variables: ({ page, pageSize }) => ({ page, pageSize }),
      namespaces: ['content'],
      page: async () => (await import('./NewsletterPage.tsx')).NewsletterPage,
    }),
    'sendNewsletter/:id': screen({
      query: reopenedQuery,
      variables: byId,
      namespaces: ['content'],
      page: async () => (await import('./ReopenedPage.tsx')).ReopenedPage,
    }),
  },
};
