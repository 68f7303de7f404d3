import query from '#web/__generated__/AnnualReportPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { rangeOf, reportSearch } from './search.ts';

export const annualReportRoutes: FeatureRoutes = {
  dashboard: {
    annualReport: screen({
      query,
      search: reportSearch,
      variables(search) {
        const range = rangeOf(search);
        return { ...range, isInOrder: range.from <= range.to };
      },
      namespaces: ['annualReport', 'charts'],
      page: async () => (await import('./AnnualReportPage.tsx')).AnnualReportPage,
    }),
  },
};
