import managedQuery from '#web/__generated__/ManagedUserPageQuery$parameters.ts';
import ownQuery from '#web/__generated__/OwnProfilePageQuery$parameters.ts';
import publicQuery from '#web/__generated__/PublicProfilePageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { profileSearch } from './search.ts';

export const profileScreens: FeatureRoutes = {
  public: {
    'profile/:id': screen({
      query: publicQuery,
      isPrerendered: true,
      variables: byId,
      namespaces: ['users', 'assertions', 'people'],
      page: async () => (await import('./PublicProfilePage.tsx')).PublicProfilePage,
    }),
  },
  personal: {
    profile: screen({
      query: ownQuery,
      waitsForFresh: true,
      search: profileSearch,
      namespaces: ['users', 'accounts', 'federation', 'privacy', 'security', 'people'],
      page: async () => (await import('./OwnProfilePage.tsx')).OwnProfilePage,
    }),
  },
  dashboard: {
    'profile/:id': screen({
      query: managedQuery,
      variables: byId,
      namespaces: ['users', 'accounts', 'privacy'],
      page: async () => (await import('./ManagedUserPage.tsx')).ManagedUserPage,
    }),
  },
};
