import usersQuery from '#web/__generated__/UsersPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { usersSearch } from './search.ts';

export const userRoutes: FeatureRoutes = {
  dashboard: {
    users: screen({
      query: usersQuery,
      search: usersSearch,
      variables: ({ pagination: { page, pageSize }, sortDirection, ...filter }) => ({
        page: page + 1,
        pageSize,
        sortDirection,
        filter: { ...filter, scope: 'Managed' as const },
      }),
      namespaces: ['users', 'accounts'],
      page: async () => (await import('./admin/UsersPage.tsx')).UsersPage,
    }),
  },
};
