import communitiesQuery from '#web/__generated__/CommunitiesPageQuery$parameters.ts';
import communityQuery from '#web/__generated__/CommunityPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { communitiesSearch, communitySearch } from './search.ts';

export const communityRoutes: FeatureRoutes = {
  public: {
    communities: screen({
      query: communitiesQuery,
      search: communitiesSearch,
      variables: listVariables,
      namespaces: ['communities'],
      page: async () => (await import('./CommunitiesPage.tsx')).CommunitiesPage,
    }),
    'community/:id': screen({
      query: communityQuery,
      search: communitySearch,
      variables: (search, { id = '' }) => ({ id, ...listVariables(search) }),
      namespaces: ['communities', 'activities'],
      page: async () => (await import('./CommunityPage.tsx')).CommunityPage,
    }),
  },
};
