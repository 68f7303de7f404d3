import query from '#web/__generated__/SavedPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { savedSearch } from './search.ts';

export const savedScreens: FeatureRoutes = {
  personal: {
    saved: screen({
      query,
      search: savedSearch,
      variables: (search) => search,
      namespaces: ['activities', 'calendars'],
      page: async () => (await import('./SavedPage.tsx')).SavedPage,
    }),
  },
};
