import query from '#web/__generated__/SearchPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { type ResultKind, siteSearch } from './search.ts';

/** How many results of each kind are shown together. */
const SAMPLE = 4;

export const searchRoutes: FeatureRoutes = {
  public: {
    search: screen({
      query,
      search: siteSearch,
      variables({ q = '', kind, page, pageSize }) {
        const sizeOf = (each: ResultKind): number => (each === kind ? pageSize : SAMPLE);
        return {
          search: q.trim(),
          isSearching: q.trim() !== '',
          page: kind ? page : 1,
          activities: sizeOf('activities'),
          communities: sizeOf('communities'),
          posts: sizeOf('posts'),
        };
      },
      namespaces: ['search', 'activities', 'communities'],
      page: async () => (await import('./SearchPage.tsx')).SearchPage,
    }),
  },
};
