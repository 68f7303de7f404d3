import query from '#web/__generated__/SearchPageQuery$parameters.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { KINDS, siteSearch } from './search.ts';

export const searchRoutes: FeatureRoutes = {
  public: {
    search: screen({
      query,
      search: siteSearch,
      variables: ({ q = '', kind, ...paging }) => ({
        ...paging,
        search: q.trim(),
        isSearching: q.trim() !== '',
        kind: kind && KINDS[kind],
        language: q ? currentLanguage() : undefined,
      }),
      namespaces: ['search'],
      isPrerendered: true,
      page: async () => (await import('./SearchPage.tsx')).SearchPage,
    }),
  },
};
