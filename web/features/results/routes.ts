import resultsQuery from '#web/__generated__/ResultsPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { sheetSearch } from './search.ts';

export const resultRoutes: FeatureRoutes = {
  dashboard: {
    'activities/:id/results': screen({
      query: resultsQuery,
      search: sheetSearch,
      waitsForFresh: true,
      variables: ({ page, pageSize }, { id = '' }) => ({ id, page, pageSize }),
      namespaces: ['results', 'selection', 'spreadsheets', 'enrollments', 'activities'],
      page: async () => (await import('./ResultsPage.tsx')).ResultsPage,
    }),
  },
};
