import communityQuery from '#web/__generated__/CommunityPageQuery$parameters.ts';
import { communitySearch } from '#web/features/communities/search.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import type { CommunityTabs } from './CommunityPage.tsx';

export const communityScreens: FeatureRoutes = {
  public: {
    'community/:id': screen({
      query: communityQuery,
      isPrerendered: true,
      search: communitySearch,
      variables: ({ tab, forumId, search, offerType, ...rest }, { id = '' }) => ({
        id,
        forumId,
        search,
        isForum: tab === 'forum',
        isSearching: Boolean(search?.trim()),
        ...listVariables({ ...rest, offerTypes: offerType && [offerType] }),
      }),
      namespaces: ['communities', 'activities', 'forums'],
      page: async () => (await import('./CommunityPage.tsx')).CommunityPage,
      extras: ({ tab }): Promise<CommunityTabs> =>
        tab === 'forum' ? import('#web/features/forums/ForumTab.tsx') : import('./DetailsTab.tsx'),
    }),
  },
};
