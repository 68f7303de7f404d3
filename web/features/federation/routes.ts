import { linkSearch } from '#web/platform/routing/link-search.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { parseSearch } from '#web/platform/routing/search.ts';
import { type FeatureRoutes, unlessRedirected } from '#web/platform/routing/zones.ts';

export const federationRoutes: FeatureRoutes = {
  public: {
    redirect: unlessRedirected(
      screen({
        search: linkSearch,
        namespaces: ['accounts', 'federation'],
        page: async () => (await import('./RedirectPage.tsx')).RedirectPage,
      }),
      ({ searchParams }) => (parseSearch(linkSearch, searchParams).token ? null : '/login'),
    ),
  },
};
