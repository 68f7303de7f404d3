import query from '#web/__generated__/SecurityPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';

export const securityRoutes: FeatureRoutes = {
  dashboard: {
    security: screen({
      query,
      waitsForFresh: true,
      namespaces: ['security', 'site'],
      page: async () => (await import('./SecurityPage.tsx')).SecurityPage,
    }),
  },
};
