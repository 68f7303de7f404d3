import reportsQuery from '#web/__generated__/ReportsPageQuery$parameters.ts';
import threadQuery from '#web/__generated__/ThreadPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { reportsSearch, threadSearch } from './search.ts';

export const forumRoutes: FeatureRoutes = {
  public: {
    'posts/:id': screen({
      query: threadQuery,
      waitsForFresh: true,
      search: threadSearch,
      variables: ({ comment }, { id = '' }) => ({ id, from: comment }),
      namespaces: ['forums', 'communities'],
      page: async () => (await import('./thread/ThreadPage.tsx')).ThreadPage,
    }),
  },
  dashboard: {
    reports: screen({
      query: reportsQuery,
      search: reportsSearch,
      variables: listVariables,
      namespaces: ['forums'],
      page: async () => (await import('./ReportsPage.tsx')).ReportsPage,
    }),
  },
};
