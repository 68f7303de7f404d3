import query from '#web/__generated__/NotificationsPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { notificationsSearch, unsubscribeSearch } from './search.ts';

export const notificationRoutes: FeatureRoutes = {
  public: {
    'unsubscribe/:userId/:topic': screen({
      search: unsubscribeSearch,
      namespaces: ['notifications'],
      page: async () => (await import('./UnsubscribePage.tsx')).UnsubscribePage,
    }),
  },
  personal: {
    notifications: screen({
      query,
      search: notificationsSearch,
      variables: (search) => search,
      namespaces: ['notifications'],
      page: async () => (await import('./NotificationsPage.tsx')).NotificationsPage,
    }),
  },
};
