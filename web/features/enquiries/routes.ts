import query from '#web/__generated__/EnquiriesPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { enquiriesSearch } from './search.ts';

export const enquiryRoutes: FeatureRoutes = {
  dashboard: {
    enquiries: screen({
      query,
      search: enquiriesSearch,
      variables: ({ answered, ...paging }) => ({ ...paging, isAnswered: !!answered }),
      namespaces: ['activities'],
      page: async () => (await import('./EnquiriesPage.tsx')).EnquiriesPage,
    }),
  },
};
