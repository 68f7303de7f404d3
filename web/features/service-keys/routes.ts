import keyQuery from '#web/__generated__/ServiceKeyPageQuery$parameters.ts';
import query from '#web/__generated__/ServiceKeysPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { deliveriesSearch, serviceKeysSearch } from './search.ts';

export const serviceKeyRoutes: FeatureRoutes = {
  dashboard: {
    serviceKeys: screen({
      query,
      search: serviceKeysSearch,
      variables: (search) => search,
      namespaces: ['serviceKeys'],
      page: async () => (await import('./ServiceKeysPage.tsx')).ServiceKeysPage,
    }),
    'serviceKeys/:id': screen({
      query: keyQuery,
      search: deliveriesSearch,
      waitsForFresh: true,
      variables: (search, { id = '' }) => ({ ...search, id }),
      namespaces: ['serviceKeys'],
      page: async () => (await import('./ServiceKeyPage.tsx')).ServiceKeyPage,
    }),
  },
};
