import homeQuery from '#web/__generated__/HomePageQuery$parameters.ts';
import overviewQuery from '#web/__generated__/OverviewPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';

export const siteRoutes: FeatureRoutes = {
  public: {
    '': screen({
      query: homeQuery,
      namespaces: ['site', 'activities', 'communities'],
      page: async () => (await import('./HomePage.tsx')).HomePage,
    }),
    terms: screen({
      namespaces: ['site'],
      page: async () => (await import('./TermsPage.tsx')).TermsPage,
    }),
  },
  dashboard: {
    '': screen({
      query: overviewQuery,
      namespaces: ['site'],
      page: async () => (await import('./OverviewPage.tsx')).OverviewPage,
    }),
  },
};
