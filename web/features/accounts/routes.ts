import { screen } from '#web/platform/routing/screen.tsx';
import { parseSearch } from '#web/platform/routing/search.ts';
import { type FeatureRoutes, unlessRedirected } from '#web/platform/routing/zones.ts';
import { storedTokens } from '#web/platform/session/tokens.ts';
import { confirmSearch, loginSearch } from './search.ts';

export const accountRoutes: FeatureRoutes = {
  public: {
    login: unlessRedirected(
      screen({
        search: loginSearch,
        namespaces: ['accounts'],
        page: async () => (await import('./LoginPage.tsx')).LoginPage,
      }),
      ({ searchParams }) =>
        storedTokens() ? parseSearch(loginSearch, searchParams).redirect || '/' : null,
    ),
    'confirm-account': screen({
      search: confirmSearch,
      namespaces: ['accounts'],
      page: async () => (await import('./ConfirmAccountPage.tsx')).ConfirmAccountPage,
    }),
  },
};
