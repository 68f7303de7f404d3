import partnerQuery from '#web/__generated__/PartnerPageQuery$parameters.ts';
import partnersQuery from '#web/__generated__/PartnersPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';

export const partnerScreens: FeatureRoutes = {
  public: {
    partners: screen({
      query: partnersQuery,
      isPrerendered: true,
      namespaces: ['site'],
      page: async () => (await import('./PartnersPage.tsx')).PartnersPage,
    }),
    'partners/:id': screen({
      query: partnerQuery,
      isPrerendered: true,
      variables: byId,
      namespaces: ['site', 'activities', 'communities'],
      page: async () => (await import('./PartnerPage.tsx')).PartnerPage,
    }),
  },
};
