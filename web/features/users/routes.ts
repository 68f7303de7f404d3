import managedQuery from '#web/__generated__/ManagedUserPageQuery$parameters.ts';
import ownQuery from '#web/__generated__/OwnProfilePageQuery$parameters.ts';
import publicQuery from '#web/__generated__/PublicProfilePageQuery$parameters.ts';
import usersQuery from '#web/__generated__/UsersPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { profileSearch, usersSearch } from './search.ts';

export const userRoutes: FeatureRoutes = {
  public: {
    'profile/:id': screen({
      query: publicQuery,
      isPrerendered: true,
      variables: byId,
      namespaces: ['users', 'assertions'],
      page: async () => (await import('./PublicProfilePage.tsx')).PublicProfilePage,
    }),
  },
  personal: {
    profile: screen({
      query: ownQuery,
      waitsForFresh: true,
      search: profileSearch,
      namespaces: ['users', 'accounts', 'federation', 'privacy'],
      page: async () => (await import('./OwnProfilePage.tsx')).OwnProfilePage,
    }),
  },
  dashboard: {
    users: screen({
      query: usersQuery,
      search: usersSearch,
      variables: ({ pagination: { page, pageSize }, ...filter }) => ({
        page: page + 1,
        pageSize,
        filter: { ...filter, scope: 'Managed' as const },
      }),
      namespaces: ['users', 'accounts'],
      page: async () => (await import('./admin/UsersPage.tsx')).UsersPage,
    }),
    'profile/:id': screen({
      query: managedQuery,
      variables: byId,
      namespaces: ['users', 'accounts', 'privacy'],
      page: async () => (await import('./admin/ManagedUserPage.tsx')).ManagedUserPage,
    }),
  },
};
