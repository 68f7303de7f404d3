import createQuery from '#web/__generated__/BadgeCreatePageQuery$parameters.ts';
import editQuery from '#web/__generated__/BadgeEditPageQuery$parameters.ts';
import pendingQuery from '#web/__generated__/PendingBadgesPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { pendingBadgesSearch } from './search.ts';

export const badgeRoutes: FeatureRoutes = {
  dashboard: {
    pendingBadges: screen({
      query: pendingQuery,
      search: pendingBadgesSearch,
      variables: (search) => listVariables({ ...search, scope: 'AwaitingReview' as const }),
      namespaces: ['badges', 'activities', 'amendments'],
      page: async () => (await import('./PendingBadgesPage.tsx')).PendingBadgesPage,
    }),
    // The id here is the activity's.
    'badges/:id/create': screen({
      query: createQuery,
      variables: byId,
      namespaces: ['badges'],
      page: async () => (await import('./BadgeCreatePage.tsx')).BadgeCreatePage,
    }),
    'badges/:id/edit': screen({
      query: editQuery,
      waitsForFresh: true,
      variables: byId,
      namespaces: ['badges'],
      page: async () => (await import('./BadgeEditPage.tsx')).BadgeEditPage,
    }),
  },
};
