import communityQuery from '#web/__generated__/CommunityPageQuery$parameters.ts';
import insightsQuery from '#web/__generated__/InsightsPageQuery$parameters.ts';
import {
  COMMUNITY_TABS,
  communitySearch,
  insightsSearch,
} from '#web/features/communities/search.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import type { CommunityTabs } from './CommunityPage.tsx';

const TABS: Record<(typeof COMMUNITY_TABS)[number], () => Promise<CommunityTabs>> = {
  details: () => import('./DetailsTab.tsx'),
  forum: () => import('#web/features/forums/ForumTab.tsx'),
  members: () => import('#web/features/people/MembersTab.tsx'),
  files: () => import('#web/features/forums/files/FilesTab.tsx'),
};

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
        isDetails: tab === 'details',
        isForum: tab === 'forum',
        isMembers: tab === 'members',
        isFiles: tab === 'files',
        isSearching: Boolean(search?.trim()),
        ...listVariables({ ...rest, offerTypes: offerType && [offerType] }),
      }),
      namespaces: ['communities', 'activities', 'forums', 'people'],
      page: async () => (await import('./CommunityPage.tsx')).CommunityPage,
      extras: ({ tab }) => TABS[tab](),
    }),
  },
  dashboard: {
    'communities/:id/insights': screen({
      query: insightsQuery,
      search: insightsSearch,
      variables: ({ page, pageSize }, { id = '' }) => ({ id, page, pageSize }),
      namespaces: ['communities', 'forums', 'spreadsheets'],
      page: async () => (await import('./InsightsPage.tsx')).InsightsPage,
    }),
  },
};
