import communitiesQuery from '#web/__generated__/CommunitiesPageQuery$parameters.ts';
import createQuery from '#web/__generated__/CommunityCreatePageQuery$parameters.ts';
import editQuery from '#web/__generated__/CommunityEditPageQuery$parameters.ts';
import dashboardQuery from '#web/__generated__/DashboardCommunitiesPageQuery$parameters.ts';
import invitationQuery from '#web/__generated__/InvitationPageQuery$parameters.ts';
import invitationsQuery from '#web/__generated__/InvitationsPageQuery$parameters.ts';
import membersQuery from '#web/__generated__/MembersPageQuery$parameters.ts';
import { linkSearch } from '#web/platform/routing/link-search.ts';
import { byId, type Screen, screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { communitiesSearch, dashboardSearch, invitationsSearch, membersSearch } from './search.ts';

function dashboardList(scope: 'Managed' | 'AwaitingReview'): Screen {
  return screen({
    query: dashboardQuery,
    search: dashboardSearch,
    variables: (search) => listVariables({ ...search, scope }),
    namespaces: ['communities'],
    page: async () => (await import('./DashboardCommunitiesPage.tsx')).DashboardCommunitiesPage,
  });
}

export const communityRoutes: FeatureRoutes = {
  public: {
    communities: screen({
      query: communitiesQuery,
      isPrerendered: true,
      search: communitiesSearch,
      variables: listVariables,
      namespaces: ['communities'],
      page: async () => (await import('./CommunitiesPage.tsx')).CommunitiesPage,
    }),
    invitation: screen({
      query: invitationQuery,
      search: linkSearch,
      variables: ({ token }) => ({ token: token?.trim() || '-' }),
      namespaces: ['communities', 'invitations'],
      page: async () => (await import('./invitations/InvitationPage.tsx')).InvitationPage,
    }),
  },
  dashboard: {
    'communities/:id/invitations': screen({
      query: invitationsQuery,
      search: invitationsSearch,
      variables: (search, { id = '' }) => ({
        id,
        ...listVariables({ ...search, communityId: id }),
      }),
      namespaces: ['communities', 'invitations'],
      page: async () => (await import('./invitations/InvitationsPage.tsx')).InvitationsPage,
    }),
    communities: dashboardList('Managed'),
    pendingCommunities: dashboardList('AwaitingReview'),
    'communities/create': screen({
      query: createQuery,
      namespaces: ['communities'],
      page: async () => (await import('./editor/CommunityCreatePage.tsx')).CommunityCreatePage,
    }),
    'communities/:id/edit': screen({
      query: editQuery,
      waitsForFresh: true,
      variables: byId,
      namespaces: ['communities'],
      page: async () => (await import('./editor/CommunityEditPage.tsx')).CommunityEditPage,
    }),
    communityUsers: screen({
      query: membersQuery,
      search: membersSearch,
      variables: listVariables,
      namespaces: ['communities'],
      page: async () => (await import('./members/MembersPage.tsx')).MembersPage,
    }),
  },
};
