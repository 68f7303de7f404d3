import recognitionsQuery from '#web/__generated__/RecognitionsPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { recognitionsSearch } from './search.ts';

export const recognitionRoutes: FeatureRoutes = {
  dashboard: {
    'ourStudents/results': screen({
      query: recognitionsQuery,
      search: recognitionsSearch,
      variables: (search) => listVariables({ ...search, scope: 'HomeStudents' as const }),
      namespaces: ['results', 'selection', 'spreadsheets', 'enrollments', 'activities'],
      page: async () => (await import('./RecognitionsPage.tsx')).RecognitionsPage,
    }),
  },
};
