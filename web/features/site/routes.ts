import homeQuery from '#web/__generated__/HomePageQuery$parameters.ts';
import overviewQuery from '#web/__generated__/OverviewPageQuery$parameters.ts';
import settingsQuery from '#web/__generated__/SettingsPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';

export const siteRoutes: FeatureRoutes = {
  public: {
    '': screen({
      query: homeQuery,
      isPrerendered: true,
      namespaces: ['site', 'activities', 'communities'],
      page: async () => (await import('./HomePage.tsx')).HomePage,
    }),
  },
  dashboard: {
    settings: screen({
      query: settingsQuery,
      waitsForFresh: true,
      namespaces: ['site', 'notifications', 'charts'],
      page: async () => (await import('./SettingsPage.tsx')).SettingsPage,
    }),
    '': screen({
      query: overviewQuery,
      namespaces: ['site', 'notifications', 'charts'],
      page: async () => (await import('./OverviewPage.tsx')).OverviewPage,
    }),
  },
};
