import rolesQuery from '#web/__generated__/UserRolesPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { rolesSearch } from './search.ts';

export const roleRoutes: FeatureRoutes = {
  dashboard: {
    userRoles: screen({
      query: rolesQuery,
      search: rolesSearch,
      variables: ({ status, ...search }) =>
        listVariables({
          ...search,
          isValidated: status === 'all' ? undefined : status === 'validated',
        }),
      namespaces: ['users', 'accounts'],
      page: async () => (await import('./UserRolesPage.tsx')).UserRolesPage,
    }),
  },
};
