import institutionQuery from '#web/__generated__/InstitutionPageQuery$parameters.ts';
import institutionsQuery from '#web/__generated__/InstitutionsPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { institutionsSearch } from './search.ts';

export const institutionRoutes: FeatureRoutes = {
  dashboard: {
    institutions: screen({
      query: institutionsQuery,
      search: institutionsSearch,
      variables: listVariables,
      namespaces: ['institutions'],
      page: async () => (await import('./InstitutionsPage.tsx')).InstitutionsPage,
    }),
    'institutions/:id': screen({
      query: institutionQuery,
      waitsForFresh: true,
      variables: byId,
      namespaces: ['institutions', 'federation'],
      page: async () => (await import('./InstitutionPage.tsx')).InstitutionPage,
    }),
  },
};
