import query from '#web/__generated__/AuditPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { auditSearch, auditVariables } from './search.ts';

export const auditRoutes: FeatureRoutes = {
  dashboard: {
    audit: screen({
      query,
      search: auditSearch,
      variables: auditVariables,
      namespaces: ['audit'],
      page: async () => (await import('./AuditPage.tsx')).AuditPage,
    }),
  },
};
