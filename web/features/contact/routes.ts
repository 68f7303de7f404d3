import inboxQuery from '#web/__generated__/ContactInboxPageQuery$parameters.ts';
import query from '#web/__generated__/ContactPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { contactSearch } from './search.ts';

export const contactRoutes: FeatureRoutes = {
  public: {
    contact: screen({
      query,
      namespaces: ['content'],
      page: async () => (await import('./ContactPage.tsx')).ContactPage,
    }),
  },
  dashboard: {
    contactMessages: screen({
      query: inboxQuery,
      search: contactSearch,
      variables: ({ page, pageSize, handled }) => ({ page, pageSize, isHandled: handled ?? false }),
      namespaces: ['content'],
      page: async () => (await import('./ContactInboxPage.tsx')).ContactInboxPage,
    }),
  },
};
