import homeQuery from '#web/__generated__/HomePageQuery$parameters.ts';
import overviewQuery from '#web/__generated__/OverviewPageQuery$parameters.ts';
import settingsQuery from '#web/__generated__/SettingsPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { storedTokens } from '#web/platform/session/tokens.ts';
import type { HomeExtras } from './HomePage.tsx';

export const siteRoutes: FeatureRoutes = {
  public: {
    '': screen({
      query: homeQuery,
      isPrerendered: true,
      variables: () => ({ isSignedIn: !!storedTokens() }),
      namespaces: ['site', 'activities', 'communities', 'home'],
      extras: async (): Promise<HomeExtras> =>
        storedTokens() ? import('../home/OwnHome.tsx') : {},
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
      namespaces: ['site', 'home', 'notifications', 'charts'],
      page: async () => (await import('./OverviewPage.tsx')).OverviewPage,
    }),
  },
};
